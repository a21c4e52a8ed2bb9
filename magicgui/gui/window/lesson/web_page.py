"""A lesson as a web page: each slide's frames as the class saw them, for lesson.js to show."""

from magicgui.core.errors import Progress, unwatched
from magicgui.core.text import Message, Paragraph, Plural, listed, tr
from magicgui.core.work.lesson import Lesson
from magicgui.gui.export.web.frames import frame_markup
from magicgui.gui.export.web.page import Shared, web_page
from magicgui.gui.kit.results import AtOnce
from magicgui.gui.tabs.slide_frames import Press, presses

# What the slides may take, in bytes. A longer lesson has the same for each slide as one of ten.
_ROOM, _SLIDES = 1_500_000, 10


def lesson_page(
    lesson: Lesson, title: str, *, notes: bool, progress: Progress = unwatched
) -> tuple[str, str]:
    """The page, and a note on what it leaves out."""
    shared, slides, thinned = Shared(), list[dict[str, object]](), []
    results = AtOnce(lambda _: progress(len(slides) / len(lesson.slides)), for_answers=True)
    for number, slide in enumerate(lesson.slides, 1):
        every, frames = presses(slide, results), dict[int, list[int]]()
        full = number * _ROOM / min(len(lesson.slides), _SLIDES)
        for index in _by_importance(every):
            results.progress(0)
            if shared.size > full and len(frames) >= 2:
                thinned.append(number)
                break
            frames[index] = frame_markup(every[index].frame(), shared)
            shared.size += 60  # for its list of parts, and its name
        first, count = every[0].frame(), len(frames)
        steps = [tr("Step {number} of {count}", number=n + 1, count=count) for n in range(count)]
        steps = steps if count > 1 else [""]
        if number == len(lesson.slides):
            steps[-1] = tr("The end")
        slides.append(
            {
                "name": f"{number}. {first.say(first.question)}",
                "notes": slide.notes.strip() if notes else "",
                "frames": [frames[index] for index in sorted(frames)],
                "steps": steps,
                "isThinned": number in thinned,
            }
        )
    labels = {
        "slide": tr("Slide"),
        "back": tr("Back"),
        "next": tr("Next"),
        "thinned": tr("This slide has many steps, so some are left out."),
    }
    data = {"slides": slides, "shared": shared.values}
    return web_page("lesson", title, labels, data, may_be_dark=False), _left_out(lesson, thinned)


def _by_importance(every: list[Press]) -> list[int]:
    """The ends; then whole steps before single lines, each as evenly spread as can be."""
    ends = (0, len(every) - 1)
    return sorted(
        range(len(every)), key=lambda at: (at not in ends, every[at].is_line, f"{at:032b}"[::-1])
    )


def _left_out(lesson: Lesson, thinned: list[int]) -> str:
    notes: list[Message] = []
    if thinned:
        notes.append(
            Plural(
                "Slide {numbers} has too many steps for a web page, so some are left out.",
                "Slides {numbers} have too many steps for a web page, so some are left out.",
                len(thinned),
                numbers=listed(thinned),
            )
        )
    if lesson.worksheet:
        notes.append(Message("Its worksheet is saved separately."))
    return str(Paragraph(*notes))
