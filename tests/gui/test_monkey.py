from magicgui.gui.kit import theme
from tests.gui.monkey import Monkey


def test_random_use_raises_nothing_and_leaves_no_litter(prepared, qtbot, tmp_path):
    monkey = Monkey(tmp_path, seed=1)
    for _ in range(300):
        monkey.act()
    monkey.close()
    theme.choose_theme("system")
    assert set(tmp_path.iterdir()) <= {*monkey.files, tmp_path / "state"}
