"""Open or paste an image, drag over words, and copy their text. Needs Tesseract on the PATH."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import cv2
import numpy as np
import pytesseract
from PIL import ImageQt
from PySide6 import QtCore, QtGui, QtWidgets

from gtd_sdk import Detector, Result
from gtd_sdk.images import ImageSource, load_image

Keys = QtGui.QKeySequence.StandardKey


def recognise(crop: np.ndarray) -> str:
    """The text of one word's BGR crop. Put your own recogniser here."""
    gray = cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY)
    return pytesseract.image_to_string(gray, config="--psm 7").strip()


class Window(QtWidgets.QMainWindow):
    finished = QtCore.Signal(object, object)  # brings work back to the GUI thread

    def __init__(self) -> None:
        super().__init__()
        self.detector, self.worker = Detector(), ThreadPoolExecutor(1)
        self.finished.connect(self.deliver)
        self.words: list[tuple[QtWidgets.QGraphicsPolygonItem, int, np.ndarray]] = []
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

    def in_background(self, work: Callable[[], Any], then: Callable[[Any], None]) -> None:
        self.statusBar().showMessage("Working...")
        self.worker.submit(work).add_done_callback(lambda done: self.finished.emit(done, then))

    def deliver(self, done: Future, then: Callable[[Any], None]) -> None:
        if error := done.exception():
            self.statusBar().showMessage(str(error))
        else:
            then(done.result())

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
        def detect() -> tuple[np.ndarray, Result, list[np.ndarray]]:
            pixels = load_image(source)
            result = self.detector.detect(pixels)
            return pixels, result, result.crops(pixels, level="word")

        self.in_background(detect, lambda found: self.display(*found))

    def display(self, pixels: np.ndarray, result: Result, crops: list[np.ndarray]) -> None:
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
                self.words.append((item, row, crops[len(self.words)]))
        self.statusBar().showMessage(f"{len(self.words)} words: drag over some, then copy")

    def select_all(self) -> None:
        for item, _, _ in self.words:
            item.setSelected(True)

    def copy(self) -> None:
        rows: dict[int, list[np.ndarray]] = {}
        for item, row, crop in self.words:
            if item.isSelected():
                rows.setdefault(row, []).append(crop)

        def read() -> str:
            return "\n".join(" ".join(map(recognise, crops)) for crops in rows.values())

        def put(text: str) -> None:
            QtWidgets.QApplication.clipboard().setText(text)
            self.statusBar().showMessage(f"Copied: {text}")

        if rows:
            self.in_background(read, put)


if __name__ == "__main__":
    application = QtWidgets.QApplication(sys.argv)
    window = Window()
    window.show()
    if len(sys.argv) > 1:
        window.open(sys.argv[1])
    sys.exit(application.exec())
