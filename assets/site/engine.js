// Asks the program, which runs in a worker. Work is called off by ending the worker.
/* exported engine */

class Engine {
  /** A new request waits so many milliseconds for the last one, which is about what a new worker takes. */
  static PATIENCE = 120;

  #module = unpack("program").arrayBuffer().then(WebAssembly.compile);
  #script = URL.createObjectURL(new Blob([element("worker").textContent ?? ""], { type: "text/javascript" }));
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #running = Promise.resolve();
  /** @type {((outcome: Outcome) => void) | undefined} */
  #finish;
  #requests = 0;

  /**
   * Only the latest request is heard: it cancels those before it.
   * @param {Task} task
   * @param {Inputs} inputs
   * @param {View} view
   * @param {Listener} hear
   * @returns {Promise<Outcome>}
   */
  async ask(task, { form, file, font }, view, hear) {
    const number = ++this.#requests;
    const isLatest = () => number === this.#requests;
    // Half of an emoji is not text that the program can take.
    const whole = (/** @type {string} */ _, /** @type {unknown} */ value) =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
    const request = new Blob([JSON.stringify({ task, view, locale: navigator.language, form }, whole)]);
    const sent = [request, form.source === "file" ? file : new Blob(), font];
    const [module, parts] = await Promise.all([this.#module, Promise.all(sent.map((it) => it.arrayBuffer()))]);

    const patience = setTimeout(() => isLatest() && this.#stop({ kind: "cancelled" }), Engine.PATIENCE);
    await this.#running;
    clearTimeout(patience);
    if (!isLatest()) return { kind: "cancelled" };

    const running = this.#run(module, parts, (reply, bytes) => isLatest() && hear(reply, bytes));
    this.#running = running;
    const outcome = await running;
    return isLatest() ? outcome : { kind: "cancelled" };
  }

  cancel() {
    this.#requests++;
    if (this.#finish) this.#stop({ kind: "cancelled" });
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {ArrayBuffer[]} parts
   * @param {Listener} hear
   * @returns {Promise<Outcome>}
   */
  #run(module, parts, hear) {
    if (!this.#worker) {
      this.#worker = new Worker(this.#script);
      this.#worker.postMessage(module);
      this.#worker.onerror = () =>
        this.#stop({ kind: "refused", reason: "the maker could not finish this; your words are kept, so try other choices" });
    }
    this.#worker.onmessage = ({ data: { reply, bytes } }) =>
      reply.kind === "done" || reply.kind === "refused" ? this.#end(reply) : hear(reply, bytes);
    this.#worker.postMessage(parts, parts);
    return new Promise((finish) => { this.#finish = finish; });
  }

  /** @param {Outcome} outcome */
  #stop(outcome) {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#end(outcome);
  }

  /** @param {Outcome} outcome */
  #end(outcome) {
    this.#finish?.(outcome);
    this.#finish = undefined;
  }
}

const engine = new Engine();
