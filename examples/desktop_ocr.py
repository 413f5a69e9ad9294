"""Open or paste an image, drag over words, and copy their text."""

import sys
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
from PIL import ImageQt
from PySide6 import QtCore, QtGui, QtWidgets

from gtd_sdk import Detector, Result
from gtd_sdk.images import ImageSource, load_image

Keys = QtGui.QKeySequence.StandardKey


class Window(QtWidgets.QMainWindow):
    finished = QtCore.Signal(object)  # brings work back to the GUI thread

    def __init__(self) -> None:
        super().__init__()
        self.detector, self.worker = Detector(), ThreadPoolExecutor(1)
        self.finished.connect(self.display)
        self.words: list[tuple[QtWidgets.QGraphicsPolygonItem, int, str | None]] = []
        self.scene = QtWidgets.QGraphicsScene(self)
        self.view = QtWidgets.QGraphicsView(self.scene)
        self.view.setDragMode(QtWidgets.QGraphicsView.DragMode.RubberBandDrag)
        self.view.setRenderHint(QtGui.QPainter.RenderHint.SmoothPixmapTransform)
        self.setCentralWidget(self.view)
        self.setWindowTitle("Desktop OCR")
        self.resize(900, 620)
        tools = self.addToolBar("Tools")
        tools.addAction("Open", QtGui.QKeySequence(Keys.Open), self.choose_file)
        tools.addAction("Paste", QtGui.QKeySequence(Keys.Paste), self.paste)
        tools.addAction("Select all", QtGui.QKeySequence(Keys.SelectAll), self.select_all)
        tools.addAction("Copy text", QtGui.QKeySequence(Keys.Copy), self.copy)

    def choose_file(self) -> None:
        if path := QtWidgets.QFileDialog.getOpenFileName(self)[0]:
            self.open(path)

    def paste(self) -> None:
        image = QtWidgets.QApplication.clipboard().image()
        if image.isNull():
            self.statusBar().showMessage("The clipboard holds no image")
        else:
            self.open(ImageQt.fromqimage(image))

    def open(self, source: ImageSource) -> None:
        def read() -> tuple[np.ndarray, Result]:
            pixels = load_image(source)
            return pixels, self.detector.read(pixels)

        self.statusBar().showMessage("Reading...")
        self.worker.submit(read).add_done_callback(self.finished.emit)

    def display(self, done: Future[tuple[np.ndarray, Result]]) -> None:
        if error := done.exception():
            self.statusBar().showMessage(str(error))
            return
        pixels, result = done.result()
        self.words = []
        self.scene.clear()
        layout = QtGui.QImage.Format.Format_BGR888
        image = QtGui.QImage(pixels.data, *result.size, pixels.strides[0], layout)
        self.scene.addPixmap(QtGui.QPixmap.fromImage(image))
        self.scene.setSceneRect(image.rect())
        self.view.fitInView(image.rect(), QtCore.Qt.AspectRatioMode.KeepAspectRatio)
        for row, line in enumerate(result.lines):
            for word in line.words:
                outline = [QtCore.QPointF(x, y) for x, y in word.polygon.tolist()]
                item = self.scene.addPolygon(outline, QtGui.QPen(QtGui.QColor("limegreen"), 0))
                item.setBrush(QtGui.QColor(50, 205, 50, 40))
                item.setFlag(QtWidgets.QGraphicsItem.GraphicsItemFlag.ItemIsSelectable)
                self.words.append((item, row, word.text))
        self.statusBar().showMessage(f"{len(self.words)} words: drag over some, then copy")

    def select_all(self) -> None:
        for item, _, _ in self.words:
            item.setSelected(True)

    def copy(self) -> None:
        rows: dict[int, list[str]] = {}
        for item, row, word in self.words:
            if item.isSelected() and word:
                rows.setdefault(row, []).append(word)
        if text := "\n".join(map(" ".join, rows.values())):
            QtWidgets.QApplication.clipboard().setText(text)
            self.statusBar().showMessage(f"Copied: {text}")


if __name__ == "__main__":
    application = QtWidgets.QApplication(sys.argv)
    window = Window()
    window.show()
    if len(sys.argv) > 1:
        window.open(sys.argv[1])
    sys.exit(application.exec())
