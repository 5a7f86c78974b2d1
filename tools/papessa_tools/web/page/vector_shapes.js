// The geometry of a vector scene's items, and how a box is painted.

export const GROUP_SPILL = 24; // CSS pixels by which a group's shadows may reach beyond its box
const SHADOW_COLOUR = "rgb(0 0 0 / 0.42)";
const SHADOW_DROP = 0.35; // how far a shadow falls, as a share of its blur

/**
 * The left, top, right and bottom beyond which an item paints nothing.
 * @param {Item} item
 * @returns {Bounds}
 */
export function boundsOf(item) {
  const [, x, y, width, height] = item;
  let [spill, angle, scale] = [0, 0, 1];
  if (item[0] === "box") spill = shadowReach(item[12]);
  else if (item[0] === "text") spill = item[8] / 3;
  else if (item[0] === "image") angle = item[7];
  else [spill, angle, scale] = [GROUP_SPILL, item[6], item[7]];
  const [sin, cos] = [Math.sin, Math.cos].map((ratio) => Math.abs(ratio(radians(angle))));
  const [halfWidth, halfHeight] = [width / 2 + spill, height / 2 + spill];
  const across = (halfWidth * cos + halfHeight * sin) * scale + 2;
  const down = (halfWidth * sin + halfHeight * cos) * scale + 2;
  const [middle, centre] = [y + height / 2, x + width / 2];
  return [centre - across, middle - down, centre + across, middle + down];
}

/**
 * Whether an item is turned or scaled, so that its raster's pixels do not match the screen's.
 * @param {Item} item
 */
export function isResampled(item) {
  if (item[0] === "group") return item[6] !== 0 || item[7] !== 1;
  return item[0] === "image" && item[7] !== 0;
}

/** @param {number} blur */
export function shadowReach(blur) {
  return Math.ceil(blur * (1.1 + SHADOW_DROP));
}

/** @param {number} degrees */
export function radians(degrees) {
  return (degrees * Math.PI) / 180;
}

/**
 * The place and the size are in the pen's pixels.
 * @type {(pen: CanvasRenderingContext2D, x: number, y: number, width: number, height: number,
 *   item: BoxItem, density: number) => void}
 */
export function paintBox(pen, x, y, width, height, item, density) {
  const [, , , , , , fill, to, radial, corner, edge, edgeWidth, shadow] = item;
  const radius = Math.max(Math.min(corner * density, width / 2, height / 2), 0);
  pen.save();
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  if (shadow) {
    // The shape itself is drawn off the canvas, so that only its shadow shows.
    const away = pen.canvas.height + Math.ceil(height);
    pen.save();
    pen.shadowColor = SHADOW_COLOUR;
    pen.shadowBlur = shadow * density;
    pen.shadowOffsetY = away + shadow * density * SHADOW_DROP;
    const shape = new Path2D();
    shape.roundRect(x, y - away, width, height, radius);
    pen.fill(shape);
    pen.restore();
  }
  if (to) {
    // The path is already in place, so this transform stretches only the gradient.
    pen.transform(width / 2, 0, 0, height / 2, x + width / 2, y + height / 2);
    const gradient = radial
      ? pen.createRadialGradient(0, 0, 0, 0, 0, 1)
      : pen.createLinearGradient(0, -1, 0, 1);
    gradient.addColorStop(0, fill || "transparent");
    gradient.addColorStop(1, to);
    pen.fillStyle = gradient;
    pen.fill();
  } else if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  pen.restore();
  const line = edgeWidth * density;
  if (!edge || line <= 0) return;
  pen.beginPath();
  const inner = Math.max(radius - line / 2, 0);
  pen.roundRect(x + line / 2, y + line / 2, width - line, height - line, inner);
  pen.strokeStyle = edge;
  pen.lineWidth = line;
  pen.stroke();
}
