// The ink box of every visible piece of text, in CSS pixels. A piece is a run without spaces that
// lies in one text node and on one row.
() => {
  const ZOOM = 8; // canvas rounds ink bounds to whole pixels, so measure enlarged
  const canvas = document.createElement("canvas").getContext("2d");
  const range = document.createRange();
  const pieces = [];

  let currentFont; // setting a font is slow
  const metrics = new Map();
  const measure = (font, text) => {
    if (!metrics.has(font + text)) {
      if (font !== currentFont) canvas.font = currentFont = font;
      metrics.set(font + text, canvas.measureText(text));
    }
    return metrics.get(font + text);
  };

  const rectangles = (node, start, end) => {
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((rectangle) => rectangle.width > 0);
  };

  const wraps = (parts) => parts.some((part) => part.top > parts[0].top + 4);

  function* rows(node, start, end) {
    while (start < end) {
      let stop = end;
      let parts = rectangles(node, start, stop);
      if (wraps(parts)) {
        stop = start + 1;
        while (stop < end && !wraps(rectangles(node, start, stop + 1))) stop++;
        parts = rectangles(node, start, stop);
      }
      if (parts.length) yield [node.data.slice(start, stop), parts];
      start = stop;
    }
  }

  document.querySelectorAll(".pane").forEach((pane, paneIndex) => {
    const clip = pane.getBoundingClientRect();
    const walker = document.createTreeWalker(pane, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
      const parent = node.parentElement;
      if (parent.matches(".icon") || parent.getBoundingClientRect().top > clip.bottom) continue;
      const cell = parent.closest("td")?.cellIndex ?? -1;
      const style = getComputedStyle(parent);
      const size = parseFloat(style.fontSize);
      const font = (px) => `${style.fontStyle} ${style.fontWeight} ${px}px ${style.fontFamily}`;
      const ascent = measure(font(size), "x").fontBoundingBoxAscent;
      for (const match of node.data.matchAll(/\S+/g)) {
        const glued = match.index === 0 && parent.matches(".glued");
        for (const [text, parts] of rows(node, match.index, match.index + match[0].length)) {
          const ink = measure(font(size * ZOOM), text);
          const baseline = parts[0].top + ascent;
          const box = [
            Math.min(...parts.map((r) => r.left)) - ink.actualBoundingBoxLeft / ZOOM,
            baseline - ink.actualBoundingBoxAscent / ZOOM,
            Math.max(...parts.map((r) => r.right)) + (ink.actualBoundingBoxRight - ink.width) / ZOOM,
            baseline + ink.actualBoundingBoxDescent / ZOOM,
          ];
          const seen = [
            Math.max(box[0], clip.left),
            Math.max(box[1], clip.top),
            Math.min(box[2], clip.right),
            Math.min(box[3], clip.bottom),
          ];
          if (seen[0] >= seen[2] || seen[1] >= seen[3]) continue;
          const cut =
            seen[3] - seen[1] < 0.75 * (box[3] - box[1]) ||
            seen[2] - seen[0] < Math.min(size, 0.6 * (box[2] - box[0]));
          pieces.push({ pane: paneIndex, text, box: seen, baseline, size, glued, cut, cell });
        }
      }
    }
  });
  return JSON.stringify(pieces); // far cheaper to hand over than objects
}
