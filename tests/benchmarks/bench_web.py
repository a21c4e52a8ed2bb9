"""How large the web pages are."""

from magicgui.core.puzzles import KINDS, PRINTED_KINDS, RANGES, Range, Recipe
from magicgui.core.puzzles.sheet import Section, Sheet, sheet_parts
from magicgui.core.work.lesson import Lesson, LessonSlide
from magicgui.core.work.tabs import BuildWork
from magicgui.core.work.views import BuildView
from magicgui.formats.assets import asset
from magicgui.formats.lesson import load_lesson
from magicgui.gui.startup.qt_check import start_qt


def worksheets():
    from magicgui.gui.export.web.worksheet import worksheet_page

    print("30 puzzles at the hardest level, in kB (target: under 300)")
    choices = [(kind, "to 100", Range(1, 100)) for kind in PRINTED_KINDS]
    choices += [("total-given", name, RANGES[name][1]) for name in ("negatives", "fractions")]
    for kind, name, numbers in choices:
        sizes = []
        for order in KINDS[kind].orders:
            recipe = Recipe(kind, order, KINDS[kind].levels(order)[-1], numbers)
            sheet = Sheet("", (Section(recipe, 30),), 1)
            size = len(worksheet_page(sheet, sheet_parts(sheet)).encode())
            sizes.append(f"order {order}: {size / 1000:4.0f}")
        print(f"  {kind:13}{name:10}", *sizes, sep="  ", flush=True)


def lessons():
    from magicgui.gui.window.lesson.web_page import lesson_page

    print("Ten slides, in kB (target: under 2,000)")
    examples = [load_lesson(asset(f"lessons/{n}.magic")) for n in ("ages-14-16", "programming")]
    by_line = BuildView(step=0, code=True, by_line=True)
    for name, slides in {
        "from the examples": [slide for each in examples for slide in each.slides][:10],
        "building orders 3 to 12": [
            LessonSlide("build", BuildWork.built(n, None), BuildView(step=0)) for n in range(3, 13)
        ],
        "odd orders 5 to 23, line by line": [
            LessonSlide("build", BuildWork.built(n, None), by_line) for n in range(5, 25, 2)
        ],
    }.items():
        page, note = lesson_page(Lesson(tuple(slides)), name, notes=True)
        print(f"  {name:34}{len(page.encode()) / 1000:6.0f}  {note}", flush=True)


if __name__ == "__main__":
    start_qt(window=False)
    worksheets()
    lessons()
