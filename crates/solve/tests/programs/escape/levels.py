def press_b(x: int) -> int:
    digits = str(2 * x)
    return int(str(int(digits[0]) - 1) + digits[1:])


def fewest(n: int, t: int, g: int) -> str:
    level, seen = {n}, {n}
    for presses in range(t + 1):
        if g in level:
            return str(presses)
        after = {x + 1 for x in level if x < 99999}
        after |= {press_b(x) for x in level if 0 < x < 50000}
        level = after - seen
        seen |= level
    return "ANG"


print(fewest(*map(int, input().split())))
