"""Other methods of domain adaptation, behind the same `fit` as hdaot's estimators."""

from .arct import ARCt
from .ccaot import CCAOT
from .cdls import CDLS
from .cdspp import CDSPP
from .controls import LargestClass, SourceOnly, TargetOnly, TargetSpreading
from .coot import COOT
from .dca import DCA
from .gfk import GFK
from .hfa import HFA
from .jdot import JDOT
from .kpgrl import KPGRL
from .lmnn import LMNN
from .mmdt import MMDT
from .otda import OTDA
from .shfa import SHFA
from .standardisation import DirectStandardisation, PiecewiseStandardisation

__all__ = [
    "ARCt",
    "CCAOT",
    "CDLS",
    "CDSPP",
    "COOT",
    "DCA",
    "DirectStandardisation",
    "GFK",
    "HFA",
    "JDOT",
    "KPGRL",
    "LMNN",
    "LargestClass",
    "MMDT",
    "OTDA",
    "PiecewiseStandardisation",
    "SHFA",
    "SourceOnly",
    "TargetOnly",
    "TargetSpreading",
]
