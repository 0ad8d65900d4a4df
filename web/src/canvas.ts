// Keeps the canvas within the graphics adapter's limit, past which Bevy stops. Where the window has
// more pixels than that, the canvas is laid out smaller and then stretched over the window.

import { element } from "./elements";

let factor = 1;

/** The most pixels that a side of the canvas may have. It is undefined without WebGL2. */
export function adapterLimit(): number | undefined {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return undefined;
  const limits = [gl.MAX_TEXTURE_SIZE, gl.MAX_RENDERBUFFER_SIZE].map((it) => gl.getParameter(it));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return Math.min(...limits);
}

/** A browser sends both of these events before it tells Kraj the canvas's new size. */
export function keepCanvasWithin(limit: number): void {
  // Where a browser only emulates a dense screen, this gives points for pixels, and taps then miss.
  // Without it, winit multiplies by the pixel ratio, as it does in Safari.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  const fit = () => {
    // One point is taken off, because a browser may round the canvas's pixels up.
    const most = Math.floor(limit / devicePixelRatio) - 1;
    factor = Math.max(1, innerWidth / most, innerHeight / most);
    element("stage").style.setProperty("--most", `${most}px`);
    element("stage").style.setProperty("--stretch", String(factor));
  };
  const followRatio = () => {
    fit();
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", followRatio, { once: true });
  };
  addEventListener("resize", fit);
  followRatio();
}

export function stretch(): number {
  return factor;
}

export function canvasSize(): Uint32Array {
  const { clientWidth, clientHeight } = element("stage");
  return Uint32Array.of(Math.max(1, clientWidth), Math.max(1, clientHeight));
}
