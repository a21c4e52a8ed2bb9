"""Whatever is explained to a class: an explanation is frames, and a frame has a scene."""

from magicgui.core.explain.explanation import Explanation
from magicgui.core.explain.frame import Frame
from magicgui.core.explain.scene import Scene

__all__ = ["Explanation", "Frame", "Scene"]
