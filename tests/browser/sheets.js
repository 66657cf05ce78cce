// The pages that several topics play.

import { generate, inRepository, make } from "./support.js";

export const animals = generate("--category animals --difficulty normal");
export const trails = generate("--category fruits --trails");
export const picnic = make(["print", inRepository("tests/fixtures/frozen/puzzle-v1.json")], ["--clues"]);
