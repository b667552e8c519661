"""The Python build step. It checks the syntax of the file named, and then prints
the implementation, whether the file needs the `site` module, and the real interpreter:
the `python3` of a version manager is a script that takes longer than most cases.
"""

import ast
import sys

# An error is about the learner's file, and not about this one.
sys.tracebacklimit = 0
name = sys.argv[1]
with open(name, "rb") as file:
    source = file.read()
compile(source, name, "exec")

imported: "set[str]" = set()
for node in ast.walk(ast.parse(source)):
    if isinstance(node, ast.Import):
        imported |= {alias.name.split(".")[0] for alias in node.names}
    elif isinstance(node, ast.ImportFrom):
        imported.add((node.module or "").split(".")[0])
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Compare):
        # `visited[x] == True`, in the form that C compilers give it.
        message = "statement has no effect [-Wunused-value]"
        sys.stderr.write(f"{name}:{node.lineno}:1: warning: {message}\n")

standard = set(getattr(sys, "stdlib_module_names", ())) - {"importlib"}
is_plain = imported <= standard and b"__import__" not in source
answer = [sys.implementation.name, "plain" if is_plain else "site", sys.executable]
sys.stdout.buffer.write("\n".join(answer).encode())
