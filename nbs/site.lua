-- README.md sits above nbs/, so its links to the site's pages lead to their notebooks instead.
function Link(link)
  if quarto.doc.is_format("gfm") and link.target:match("^[%w_/]+%.ipynb") then
    link.target = "nbs/" .. link.target
    return link
  end
end

-- A displayed equation gets a box in which to scroll.
function Math(math)
  if quarto.doc.is_format("html") and math.mathtype == "DisplayMath" then
    return pandoc.Span(math, { class = "equation" })
  end
end

-- show_doc writes a class as a function, and a named tuple's types as forward references.
local function tidy(code)
  code.text = code.text:gsub("ForwardRef%('(.-)'%)", "%1"):gsub("\n    %*, ", "\n    *,\n    ")
  code.text = code.text:gsub("^def (%u.*%))[^)]*$", "class %1")
  return code
end

function Pandoc(doc)
  local shown = {} -- the functions and classes whose source is on the page
  doc:walk({
    CodeBlock = function(code)
      if code.attributes["code-summary"] == "Exported source" then
        for word, name in ("\n" .. code.text):gmatch("\n(%a+) ([%w_]+)") do
          shown[name] = shown[name] or word == "def" or word == "class"
        end
      end
    end,
  })
  -- A signature from show_doc goes if the source repeats it. Otherwise it leaves its cell, where
  -- the table of contents and the search would miss its heading.
  return doc:walk({
    Div = function(div)
      local heading = div.content:find_if(function(block) return block.t == "Header" end)
      if not (heading and div.classes:includes("cell")) then return nil end
      if shown[pandoc.utils.stringify(heading):match("^[%w_]*")] then return {} end
      return div.content:walk({ CodeBlock = tidy, HorizontalRule = function() return {} end })
    end,
  })
end
