// Loaded before each JavaScript program, so that it finds what it would on the original
// judge. Most read /dev/stdin, and many only if `process.platform` is "linux".

const fs = require("fs");
const os = require("os");

const input = require("path").resolve("dev/stdin");
for (const library of [fs, fs.promises]) {
  const openers = ["readFileSync", "readFile", "openSync", "open", "existsSync", "statSync"];
  for (const name of openers.filter((name) => name in library)) {
    const real = Reflect.get(library, name);
    /** @type {(path: unknown, ...rest: unknown[]) => unknown} */
    const redirected = (path, ...rest) => real(path === "/dev/stdin" ? input : path, ...rest);
    Reflect.set(library, name, Object.assign(redirected, real));
  }
}
require("module").syncBuiltinESMExports();

// Node sets these up on first use, and must know the real system when it does.
void [process.stdout, process.stderr];
Object.defineProperty(process, "platform", { value: "linux" });
Object.defineProperty(os, "EOL", { value: "\n" });
