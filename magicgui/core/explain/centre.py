"""Why the total is three times the centre: lay down four lines, and count what they cover."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from magicgui.core.explain import Explanation, Frame, Scene
from magicgui.core.explain.figures import Block, Working
from magicgui.core.grid import Line, blank_grid
from magicgui.core.text import Message, Paragraph


def covered(scene: Scene, lines: Sequence[Line]) -> Scene:
    """How often these lines cover each cell: as small print, unless the grid is empty."""
    times = Counter(cell for line in lines for cell in line.cells(3))
    counts = {cell: f"×{count}" for cell, count in times.items()}
    if any(scene.text(divmod(spot, 3)) for spot in range(9)):
        return replace(scene, marks={}, notes=counts, bands=lines)
    return replace(scene, marks={}, texts=counts, bands=lines)


def three_centres() -> Explanation:
    from magicgui.core.solve.working.centre import centre_proof, letters_for

    *laid, (heading, maths, _) = centre_proof(*letters_for(()), product=False)
    empty, blocks = Scene(blank_grid(3), margins=False), [Block(heading, maths)]
    question = Message("Why is the total three times the centre?")
    begin = Message("How many lines pass through the centre?")
    asked = Frame(question, empty, begin, working=Working(blocks))
    frames = [replace(asked, scene=covered(empty, s.lines), sentence=s.heading) for s in laid]
    count = Message("Each line makes one total. How often do they cover each cell?")
    said = [count, *(Paragraph(line.why) for line in maths)]
    frames += [
        replace(frames[-1], sentence=words, working=Working(blocks, 1, shown))
        for shown, words in enumerate(said)
    ]
    end = Message("This is true of every 3×3 magic square.")
    return Explanation.proof(asked, *frames, replace(frames[-1], sentence=end))
