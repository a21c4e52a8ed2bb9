"""Making a small lesson, as a teacher would."""

from magicgui.core.text import tr

THREE = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]
KINDS = ["Words", "Build", "Forming cost", "Check", "Puzzles"]


def new_slide(user, kind):
    action = user.find(tr("New slide")).menu().actions()[KINDS.index(kind)]
    user.menu(action.text(), under=tr("New slide"))


def ask(user, question):
    user.find(tr("Question")).setFocus()
    user.press("Ctrl+A")
    user.type(f"{question}\n")


def prepare(user):
    """Three slides: a built square, a grid with its totals hidden, and a cost."""
    user.build(3)
    user.press("Ctrl+L")
    ask(user, "Our <b>first</b> square")
    new_slide(user, "Check")
    user.fill("Order", "2\t")
    user.paste("1 2 / 3 1/2")
    user.click("Hide answers")
    new_slide(user, "Forming cost")


def tabs(user):
    return [slide.tab for slide in user.window.slides.lesson.slides]
