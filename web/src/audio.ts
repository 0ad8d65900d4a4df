/** A browser starts sound only after a gesture, and Bevy makes its context before any. */
export function keepAudioAwake(): void {
  if (!("AudioContext" in globalThis)) return;
  globalThis.AudioContext = class extends AudioContext {
    constructor(options?: AudioContextOptions) {
      super(options);
      for (const gesture of ["keydown", "pointerup", "touchend"]) {
        addEventListener(
          gesture,
          () => {
            if (this.state !== "running") void this.resume();
          },
          true,
        );
      }
    }
  };
}
