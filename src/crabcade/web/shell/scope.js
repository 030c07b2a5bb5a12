/** Owns timers, listeners and animations, and ends them all at once. */
export class Scope {
  #controller = new AbortController();

  /** Pass this to `fetch` and anything else that takes a signal. */
  get signal() {
    return this.#controller.signal;
  }

  get closed() {
    return this.signal.aborted;
  }

  close() {
    this.#controller.abort();
  }

  /**
   * Run `cleanUp` when the scope closes. Returns a function that runs it early.
   * @param {() => void} cleanUp
   */
  defer(cleanUp) {
    const run = () => {
      this.signal.removeEventListener("abort", run);
      cleanUp();
    };
    if (this.closed) cleanUp();
    else this.signal.addEventListener("abort", run);
    return run;
  }

  /** A scope that can be closed by itself, and closes with this one. */
  child() {
    const child = new Scope();
    child.defer(this.defer(() => child.close()));
    return child;
  }

  /**
   * @template {string} Name
   * @param {EventTarget} target
   * @param {Name} type
   * @param {(event: Name extends keyof WindowEventMap ? WindowEventMap[Name] : any) => void} listener
   * @param {AddEventListenerOptions} [options]
   */
  on(target, type, listener, options) {
    const handler = /** @type {EventListener} */ (listener);
    target.addEventListener(type, handler, { ...options, signal: this.signal });
  }

  /**
   * Returns a function that cancels the timer.
   * @param {number} delayMs
   * @param {() => void} callback
   */
  after(delayMs, callback) {
    const timer = setTimeout(() => {
      cancel();
      callback();
    }, delayMs);
    const cancel = this.defer(() => clearTimeout(timer));
    return cancel;
  }

  /**
   * @param {number} periodMs
   * @param {() => void} callback
   */
  every(periodMs, callback) {
    const timer = setInterval(callback, periodMs);
    return this.defer(() => clearInterval(timer));
  }

  /**
   * Never resolves once the scope has closed, so whatever awaits it simply stops.
   * @param {number} delayMs
   * @returns {Promise<void>}
   */
  sleep(delayMs) {
    return new Promise((resolve) => this.after(delayMs, resolve));
  }

  /**
   * Call `draw` on every animation frame. The step is capped, as a hidden tab gets no frames.
   * @param {(timeMs: number, stepMs: number) => void} draw
   */
  frames(draw) {
    let lastMs = performance.now();
    /** @param {number} timeMs */
    const frame = (timeMs) => {
      request = requestAnimationFrame(frame);
      draw(timeMs, Math.min(Math.max(timeMs - lastMs, 0), 100));
      lastMs = timeMs;
    };
    let request = requestAnimationFrame(frame);
    return this.defer(() => cancelAnimationFrame(request));
  }

  /**
   * @param {Element} element
   * @param {() => void} callback Also called once at the start.
   */
  onResize(element, callback) {
    const observer = new ResizeObserver(callback);
    observer.observe(element);
    this.defer(() => observer.disconnect());
  }
}
