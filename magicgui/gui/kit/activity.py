"""A progress bar with Cancel, for whichever background jobs last long enough to notice."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel, QProgressBar, QWidget

from magicgui.core.text import tr
from magicgui.gui.kit.jobs import Job
from magicgui.gui.kit.widgets import button, described, row


class Activity(QWidget):
    def __init__(self, patience: int = 120) -> None:
        """`patience` is how many milliseconds a job may take before it is shown."""
        super().__init__()
        self._jobs: list[Job] = []
        self.label = QLabel()
        self.bar = described(QProgressBar(textVisible=False), tr("Progress"), "")
        self.bar.setMaximumWidth(160)
        self.cancel = button(tr("Stop"), tr("Cancel this work (Esc)"), self.stop)
        self.setLayout(row(self.label, self.bar, self.cancel))
        self._timer = QTimer(self, interval=patience)
        self._timer.timeout.connect(self._update)
        self.hide()

    def watch(self, job: Job) -> None:
        self._jobs = [*(other for other in self._jobs if other is not job), job]
        if self.isHidden() or not self._timer.isActive():
            self._timer.start()

    def stop(self) -> bool:
        """Cancel the job that is shown. False if there is none."""
        self._update()
        if busy := bool(self._jobs):
            self._jobs[-1].stop()
            self._update()
        return busy

    def _update(self) -> None:
        self._jobs = [job for job in self._jobs if job.busy]
        self.setVisible(bool(self._jobs))
        if not self._jobs:
            self._timer.stop()
            return
        job = self._jobs[-1]
        self.label.setText(f"{job.label}…")
        self.bar.setMaximum(100 if job.share else 0)
        self.bar.setValue(round(100 * job.share))
