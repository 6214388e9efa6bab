"""The floating card. It is painted, so its text can never be taken for markup."""

import math
from collections import deque

from PySide6.QtCore import QPointF, QPropertyAnimation, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QCursor,
    QFont,
    QFontMetricsF,
    QGuiApplication,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QRegion,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QWidget

from harken._core.state import State
from harken._tray.badges import COLOURS, draw_badge, pen
from harken._tray.messages import Card

_WIDTH, _RADIUS, _PAD, _BADGE, _GAP, _ABOVE_EDGE = 440, 14, 14, 26, 10, 56
_INDENT = _PAD + _BADGE + _GAP
_BARS, _BAR_STEP = 28, 5
_METERS = {State.LISTENING: _BARS * _BAR_STEP, State.THINKING: 34}  # their widths
_QUIET_DB, _LOUD_DB = -58, -16
_FADE_IN_MS, _FADE_OUT_MS, _PULSE_MS = 120, 350, 80
_CARD, _EDGE = QColor("#181b22"), QColor(255, 255, 255, 46)
_BRIGHT, _DIM = QColor("#f4f6fa"), QColor("#a4adbd")

# Under X11, clicks pass through only with both of the last two.
_FLAGS = (
    Qt.WindowType.Tool
    | Qt.WindowType.FramelessWindowHint
    | Qt.WindowType.WindowStaysOnTopHint
    | Qt.WindowType.WindowDoesNotAcceptFocus
    | Qt.WindowType.NoDropShadowWindowHint
    | Qt.WindowType.WindowTransparentForInput
    | Qt.WindowType.X11BypassWindowManagerHint
)


class Overlay(QWidget):
    def __init__(self) -> None:
        super().__init__(None, _FLAGS)
        self.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setWindowTitle("Harken overlay")
        self._card: Card | None = None
        self._area = QRect()
        self._lines: list[tuple[float, str, QColor]] = []  # each with its baseline
        self._levels = deque([0.0] * _BARS, _BARS)
        self._phase = 0.0
        self._body, self._heading = self._font(15), self._font(13)
        self._heading.setWeight(QFont.Weight.DemiBold)
        self._pulse = QTimer(self, interval=_PULSE_MS)
        self._pulse.timeout.connect(self._beat)
        self._fade = QPropertyAnimation(self, b"windowOpacity", self)
        self._fade.finished.connect(self._faded)
        self._leaving = False

    def present(self, card: Card | None) -> None:
        if card is None:
            self._leaving = True
            if self.isVisible():
                self._fade_to(0, _FADE_OUT_MS)
            return
        arriving, was_leaving = not self.isVisible(), self._leaving
        if arriving:
            screen = QGuiApplication.screenAt(QCursor.pos()) or QGuiApplication.primaryScreen()
            self.setScreen(screen)
            self._area = screen.availableGeometry()
            self.setWindowOpacity(0)
        if card.state is not State.LISTENING:
            self._levels.extend([0.0] * _BARS)
        self._card, self._leaving = card, False
        self._pulse.start() if card.state is State.THINKING else self._pulse.stop()
        self._lay_out(card)
        self.update()
        if arriving or was_leaving:
            self.show()
            self.raise_()
            self._fade_to(1, _FADE_IN_MS)

    def add_level(self, db: float) -> None:
        if self._card and self._card.state is State.LISTENING:
            self._levels.append(min(1, max(0, (db - _QUIET_DB) / (_LOUD_DB - _QUIET_DB))))
            self.update(self._meter)

    def vanish(self) -> None:
        """It is wiped first, since a compositor may go on fading a window that has gone."""
        self._card = None
        self._fade.stop()
        self._pulse.stop()
        self._levels.extend([0.0] * _BARS)
        self.repaint()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:  # noqa: N802
        if (card := self._card) is None:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(self._shape(0), _CARD)
            painter.strokePath(self._shape(0.5), pen(_EDGE, 1))
            self._draw_meter(painter, card.state)
            if not self._meter.contains(event.rect()):
                self._draw_text(painter, card)

    @property
    def _meter(self) -> QRect:
        width = _METERS.get(self._card.state, 0) if self._card else 0
        return QRect(self.width() - _PAD - width, _PAD, width, _BADGE)

    def _font(self, pixels: int) -> QFont:
        """Larger where the desktop's own font is."""
        font = QFont(self.font())
        font.setPixelSize(round(pixels * min(1.4, max(1, self.fontInfo().pixelSize() / 14))))
        return font

    def _shape(self, inset: float) -> QPainterPath:
        path, box = QPainterPath(), QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        path.addRoundedRect(box, _RADIUS - inset, _RADIUS - inset)
        return path

    def _lay_out(self, card: Card) -> None:
        width = min(_WIDTH, self._area.width() - 2 * _PAD)
        room, metrics = width - _INDENT - _PAD, QFontMetricsF(self._body)
        blocks = [
            (_last_lines(card.words, self._body, room, 2), _DIM if card.result else _BRIGHT),
            (_first_lines(card.result, self._body, room, 4), _BRIGHT),
        ]
        if card.state is State.LISTENING and card.result:  # a question, and then its answer
            blocks = [(blocks[1][0], _DIM if card.words else _BRIGHT), (blocks[0][0], _BRIGHT)]
        y, self._lines = float(_PAD + _BADGE), []
        for lines, colour in blocks:
            y += 4 if lines else 0
            for line in lines:
                self._lines.append((y + metrics.ascent(), line, colour))
                y += metrics.height() + 2
        height = math.ceil(y) + _PAD
        left = self._area.center().x() - width // 2
        self.setGeometry(left, self._area.bottom() - _ABOVE_EDGE - height, width, height)
        self.setMask(_mask(width, height))

    def _draw_text(self, painter: QPainter, card: Card) -> None:
        draw_badge(painter, QRectF(_PAD, _PAD, _BADGE, _BADGE), card.state)
        room = self._meter.left() - _INDENT - _GAP
        metrics = QFontMetricsF(self._heading)
        painter.setFont(self._heading)
        painter.setPen(_tint(card.state))
        baseline = QPointF(_INDENT, _PAD + (_BADGE + metrics.capHeight()) / 2)
        painter.drawText(
            baseline, metrics.elidedText(card.title, Qt.TextElideMode.ElideRight, room)
        )
        painter.setFont(self._body)
        for y, line, colour in self._lines:
            painter.setPen(colour)
            painter.drawText(QPointF(_INDENT, y), line)

    def _draw_meter(self, painter: QPainter, state: State) -> None:
        box, colour = QRectF(self._meter), _tint(state)
        middle = box.center().y()
        if state is State.LISTENING:
            for place, level in enumerate(self._levels):
                x, reach = box.left() + (place + 0.5) * _BAR_STEP, 0.01 + level**1.5 * 11
                colour.setAlphaF(min(1, 0.15 + 1.6 * place / _BARS))
                painter.setPen(pen(colour, 3))
                painter.drawLine(QPointF(x, middle - reach), QPointF(x, middle + reach))
        elif state is State.THINKING:
            for place in range(3):
                x, swell = box.right() - 28 + place * 11, (1 + math.sin(self._phase - place)) / 2
                colour.setAlphaF(0.3 + 0.7 * swell)
                painter.setPen(pen(colour, 4.5 + 2 * swell))
                painter.drawPoint(QPointF(x, middle))

    def _beat(self) -> None:
        self._phase += 0.5
        self.update(self._meter)

    def _fade_to(self, opacity: float, ms: int) -> None:
        self._fade.stop()
        self._fade.setDuration(ms)
        self._fade.setStartValue(self.windowOpacity())
        self._fade.setEndValue(float(opacity))
        self._fade.start()

    def _faded(self) -> None:
        if self._leaving:
            self.vanish()


def _mask(width: int, height: int) -> QRegion:
    """With no compositor, what is clear would be black. This leaves the smooth edge whole."""
    region = QRegion()
    for row in range(_RADIUS):
        inset = int(_RADIUS - math.sqrt(_RADIUS**2 - (_RADIUS - row - 1) ** 2))
        region = region.united(QRect(inset, row, width - 2 * inset, height - 2 * row))
    return region


def _tint(state: State) -> QColor:
    """The state's colour, light enough to read on the card."""
    colour = COLOURS[state]
    return QColor.fromHslF(colour.hslHueF(), colour.hslSaturationF() * 0.9, 0.76)


def _first_lines(text: str, font: QFont, room: float, most: int) -> list[str]:
    lines = _wrap(text, font, room)
    if len(lines) > most:
        rest = "".join(lines[most - 1 :])
        lines[most - 1 :] = [
            QFontMetricsF(font).elidedText(rest, Qt.TextElideMode.ElideRight, room)
        ]
    return lines


def _last_lines(text: str, font: QFont, room: float, most: int) -> list[str]:
    lines = _wrap(text, font, room)
    if len(lines) > most:
        start = "".join(lines[: 1 - most])
        lines[: 1 - most] = [
            QFontMetricsF(font).elidedText(start, Qt.TextElideMode.ElideLeft, room)
        ]
    return lines


def _wrap(text: str, font: QFont, room: float) -> list[str]:
    layout, option = QTextLayout(text, font), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    units, lines = text.encode("utf-16-le"), []  # which Qt counts in
    layout.beginLayout()
    while text and (line := layout.createLine()).isValid():
        line.setLineWidth(room)
        start = 2 * line.textStart()
        lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le"))
    layout.endLayout()
    return lines
