# Source pages: the reference answers a search for their names.
search: false
