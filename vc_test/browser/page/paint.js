// The colours that an element shows. A canvas does the work, so that any colour syntax, filter,
// picture or emoji comes out as pixels.

/** @typedef {[red: number, green: number, blue: number, share: number]} Paint */

const SAMPLE_SIZE = 16;
const SVG_SHAPES = 'path, circle, ellipse, rect, polygon, polyline, line, text, use';

/** Pictures that styles refer to, by URL. @type {Map<string, HTMLImageElement>} */
const pictures = new Map();

/** The pictures that the latest facts had to do without. @type {Promise<unknown>[]} */
let picturesLoading = [];

/** @param {string} url */
function pictureAt(url) {
  let picture = pictures.get(url);
  if (!picture) {
    pictures.set(url, (picture = new Image()));
    picture.src = url;
    picturesLoading.push(picture.decode().catch(() => {}));
  }
  return picture;
}

/**
 * The pixels that `draw` leaves on a small canvas, through the filters of `element`.
 * @param {Element} element
 * @param {number} share What the whole canvas counts for.
 * @param {(canvas: OffscreenCanvasRenderingContext2D) => void} draw
 * @returns {Paint[]}
 */
function sample(element, share, draw) {
  const canvas = new OffscreenCanvas(SAMPLE_SIZE, SAMPLE_SIZE).getContext('2d', {
    willReadFrequently: true,
  });
  if (!canvas) return [];
  const filters = [];
  for (let node = /** @type {Element | null} */ (element); node; node = parentOf(node)) {
    filters.push(styleOf(node).filter);
  }
  canvas.filter = filters.filter((filter) => filter !== 'none').join(' ') || 'none';
  draw(canvas);
  const { data } = canvas.getImageData(0, 0, SAMPLE_SIZE, SAMPLE_SIZE);
  /** @type {Map<number, Paint>} */
  const paints = new Map();
  for (let i = 0; i < data.length; i += 4) {
    const key = ((data[i] >> 3) << 10) | ((data[i + 1] >> 3) << 5) | (data[i + 2] >> 3);
    const paint = paints.get(key) ?? [data[i], data[i + 1], data[i + 2], 0];
    paint[3] += (share * data[i + 3]) / 255 / SAMPLE_SIZE ** 2;
    if (data[i + 3] > 0) paints.set(key, paint);
  }
  return [...paints.values()];
}

/**
 * @param {Element} element
 * @param {string} value A CSS value, in which every colour counts.
 * @param {number} share
 */
function colorsIn(element, value, share) {
  const colors = value.match(/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^()]*\)/g) ?? [];
  return colors.flatMap((color) =>
    sample(element, share / colors.length, (canvas) => {
      canvas.fillStyle = color;
      canvas.fillRect(0, 0, SAMPLE_SIZE, SAMPLE_SIZE);
    }),
  );
}

/**
 * @param {Element} element
 * @param {HTMLImageElement | HTMLCanvasElement} picture
 */
function picturePaints(element, picture) {
  if (picture instanceof HTMLImageElement && !picture.naturalWidth) return [];
  return sample(element, 1, (canvas) => canvas.drawImage(picture, 0, 0, SAMPLE_SIZE, SAMPLE_SIZE));
}

/**
 * @param {Element} element
 * @param {string} text
 * @param {string} color
 */
function textPaints(element, text, color) {
  const emoji = text.match(/\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f/u);
  if (!emoji || /\p{L}/u.test(text)) return colorsIn(element, color, 0.3);
  return sample(element, 1, (canvas) => {
    canvas.font = `${SAMPLE_SIZE - 2}px sans-serif`;
    canvas.fillStyle = color;
    canvas.fillText(emoji[0], 0, SAMPLE_SIZE - 3);
  });
}

/**
 * @param {Element} element
 * @param {CSSStyleDeclaration} style Its own, or that of a pseudo-element.
 */
function surfacePaints(element, style) {
  const url = style.backgroundImage
    .match(/url\("((?:[^"\\]|\\.)*)"\)/)?.[1]
    .replace(/\\(.)/g, '$1');
  const image = url
    ? picturePaints(element, pictureAt(url))
    : colorsIn(element, style.backgroundImage, 1);
  return [...colorsIn(element, style.backgroundColor, 1), ...image];
}

/** @param {SVGSVGElement} svg */
function drawingPaints(svg) {
  const whole = svg.getBoundingClientRect();
  return [...svg.querySelectorAll(SVG_SHAPES)].flatMap((shape) => {
    if (
      !shape.checkVisibility({ visibilityProperty: true }) ||
      shape.closest('defs, symbol, mask, clipPath')
    )
      return [];
    const { width, height } = shape.getBoundingClientRect();
    const share = Math.max((width * height) / (whole.width * whole.height), 0.1);
    const { fill, stroke } = styleOf(shape);
    return [...colorsIn(shape, fill, share), ...colorsIn(shape, stroke, share / 3)];
  });
}

/**
 * What is drawn on an element's surface.
 * @param {Element} element
 * @returns {Paint[]}
 */
function contentPaints(element) {
  if (element instanceof SVGSVGElement) return drawingPaints(element);
  if (element instanceof HTMLImageElement || element instanceof HTMLCanvasElement) {
    return picturePaints(element, element);
  }
  const generated = ['::before', '::after'].flatMap((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    if (!style.content.startsWith('"')) return [];
    return style.content === '""'
      ? surfacePaints(element, style)
      : textPaints(element, style.content, style.color);
  });
  const parts = partsOf(element).flatMap((part) => {
    if (part instanceof Element) return paintsOfElement(part);
    return hasText(part) ? textPaints(element, wordsOf(part).written, styleOf(element).color) : [];
  });
  return [...generated, ...parts];
}

/**
 * @param {Element} element
 * @returns {Paint[]}
 */
function paintsOfElement(element) {
  const style = styleOf(element);
  const surface = surfacePaints(element, style);
  const content = contentPaints(element);
  // A coloured box is the colour of its fill, whatever is written on it.
  const hasHue = (/** @type {Paint} */ [red, green, blue]) =>
    Math.max(red, green, blue) - Math.min(red, green, blue) >= 18;
  const weight = surface.some(hasHue) && hasText(element) ? 0.05 : 1;
  const border =
    parseFloat(style.borderTopWidth) > 0 && !surface.length
      ? colorsIn(element, style.borderTopColor, 0.2)
      : [];
  const total = content.reduce((sum, paint) => sum + paint[3], 0);
  for (const paint of content) paint[3] *= weight / Math.max(total, 1);
  return [...surface, ...content, ...border];
}

/**
 * @param {Element | Text} node
 * @returns {Paint[]} Empty if a picture in it may not be read.
 */
function paintsOf(node) {
  const element = node instanceof Element ? node : parentOf(node);
  if (!element) return [];
  try {
    const paints =
      node instanceof Text
        ? textPaints(element, wordsOf(node).written, styleOf(element).color)
        : paintsOfElement(element);
    return paints.length ? paints : [[255, 255, 255, 1]];
  } catch (error) {
    if (error instanceof DOMException && error.name === 'SecurityError') return [];
    throw error;
  }
}
