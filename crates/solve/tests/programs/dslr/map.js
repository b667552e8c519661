const numbers = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);

for (let i = 1; i < numbers.length; i += 2) {
  const routes = new Map([[numbers[i], ""]]);
  for (const [x, route] of routes) {
    if (x === numbers[i + 1]) break;
    const next = {
      L: (x % 1000) * 10 + Math.floor(x / 1000),
      D: (2 * x) % 10000,
      R: (x % 10) * 1000 + Math.floor(x / 10),
      S: (x + 9999) % 10000,
    };
    for (const letter in next) {
      if (!routes.has(next[letter])) routes.set(next[letter], route + letter);
    }
  }
  console.log(routes.get(numbers[i + 1]));
}
