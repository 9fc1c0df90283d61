import type { Exports } from "./program.js";

/** Shows the program's picture, with its pixels crisp at any size and device pixel ratio. */
export class Display {
  private readonly source = document.createElement("canvas");
  private layout = "";
  private windowSize = "";
  private area = new DOMRect();

  constructor(
    private readonly program: Exports,
    private readonly canvas: HTMLCanvasElement,
    private readonly safeArea: HTMLElement,
  ) {}

  /** Asked on every frame, since a change of the pixel ratio alone raises no event. */
  followWindow(): void {
    this.area = this.safeArea.getBoundingClientRect();
    const width = Math.round(this.area.width * devicePixelRatio);
    const height = Math.round(this.area.height * devicePixelRatio);
    const windowSize = `${width}x${height} at ${devicePixelRatio}`;
    if (this.windowSize === windowSize) return;
    this.windowSize = windowSize;
    this.program.resize(width, height, devicePixelRatio);
  }

  /** The real pixel of the program's window that a pointer is on. */
  toWindow({ clientX, clientY }: MouseEvent): [x: number, y: number] {
    return [
      Math.floor((clientX - this.area.x) * devicePixelRatio),
      Math.floor((clientY - this.area.y) * devicePixelRatio),
    ];
  }

  /** Where a point of the stage is on the page. */
  toPage(x: number, y: number): { x: number; y: number } {
    const place = this.canvas.getBoundingClientRect();
    const { width, height } = this.source;
    const fineness = width / this.program.stage_width(); // The picture's pixels per stage pixel.
    return {
      x: place.x + (x * fineness * place.width) / width,
      y: place.y + (y * fineness * place.height) / height,
    };
  }

  show(pixelsAddress: number): void {
    const viewport = new Int32Array(this.program.memory.buffer, this.program.viewport(), 6);
    const layout = `${viewport} at ${devicePixelRatio}`;
    if (this.layout !== layout) this.layOut(viewport);
    this.layout = layout;

    const { width, height } = this.source;
    const pixels = new Uint8ClampedArray(
      this.program.memory.buffer,
      pixelsAddress,
      4 * width * height,
    );
    const isEnlarged = this.canvas.width !== width;
    const target = (isEnlarged ? this.source : this.canvas).getContext("2d", { alpha: false });
    target?.putImageData(new ImageData(pixels, width), 0, 0);
    if (!isEnlarged) return;
    const context = this.canvas.getContext("2d", { alpha: false });
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.source, 0, 0, this.canvas.width, this.canvas.height);
  }

  // At a whole multiple the browser just repeats pixels, and from three up nobody can tell that
  // some are a pixel wider. Below that it is sharp-bilinear: enlarged by a whole factor first, so
  // that only the pixels' edges are blended.
  private layOut([width = 0, height = 0, ...place]: Int32Array): void {
    const [left = 0, top = 0, shownWidth = 0, shownHeight = 0] = place;
    const scale = shownWidth / width;
    const repeats = Number.isInteger(scale) || scale >= 3;
    const factor = repeats ? 1 : Math.ceil(scale);
    Object.assign(this.source, { width, height });
    Object.assign(this.canvas, { width: width * factor, height: height * factor });
    const inCss = (length: number) => `${length / devicePixelRatio}px`;
    Object.assign(this.canvas.style, {
      left: inCss(left),
      top: inCss(top),
      width: inCss(shownWidth),
      height: inCss(shownHeight),
      imageRendering: repeats ? "pixelated" : "auto",
    });
  }
}
