"""Seeded programs: single expressions over awkward values, and whole programs with tangled control flow."""

import random

INTEGERS = ["0", "1", "2", "3", "-1", "-2", "5", "7", "10", "-13", "100", "255", "1234567", "True", "False"]
REALS = ["0.0", "-0.0", "0.5", "1.0", "2.5", "-1.5", "0.1", "2.675", "1e-7", "123456.789", "1e16", "99.995", "100.0"]
TEXTS = ["''", "'a'", "'ab'", "' '", "'Rock'", "' a b  c '", "'12'", "'-3'", "'1.50'", "'aXbXXc'", "'X'", "'éÉ£🍒'"]
TEXTS += ['"it\'s"', "'1_0'", "'HELLO wor1d'", "'a\\nb\\n'", "'+5 '", "'1e3'"]
COLLECTIONS = [
    "[]",
    "[1, 2, 3]",
    "[3, 1, 2, 1]",
    "['b', 'a', 'C']",
    "[[1], [0, 2]]",
    "[1, 'a', None]",
    "[0.5, 2, True]",
]
COLLECTIONS += ["()", "(1, 2)", "('a', 'X')", "range(4)", "range(7, 0, -2)", "[('a', 1), ('b', 2)]"]
KEYED = ["{}", "{'a': 1, 'b': 2}", "{1: 'x', 0: [2]}", "set()", "{1, 2}", "{2, 3, 5}", "{'a'}", "{'a': 1}.items()"]
KINDS = {"I": INTEGERS, "N": INTEGERS + REALS, "T": TEXTS, "L": COLLECTIONS, "K": KEYED, "S": TEXTS + COLLECTIONS}
ANYTHING = INTEGERS + REALS + TEXTS + COLLECTIONS + KEYED + ["None"]

# A capital stands for a value, usually of that kind: A is any value, F a format and P a % format.
# In `L;v.sort()`, `v` is given the first value, and is printed afterwards.
FORMS = """
N+N; N-N; N*N; N/N; N//N; N%N; N**I; -N; S+S; S*I; A==A; A!=A; A<A; S<=S; N>=N; K>K; A in S; A not in K; not A; I&I
K|K; K&K; K-K; K^K; I<<I; S[I]; K[A]; S[I:I]; S[I:]; S[::I]; S[I:I:I]; int(A); float(A); str(A); repr(A); bool(A)
len(A); list(A); tuple(A); sorted(set(S)); dict(L); abs(N); round(N); round(N,I); divmod(N,N); pow(N,N); ord(T)
chr(I); bin(I); hex(I); sum(L); sum(L,N); min(S); max(A,A); max(K); any(S); all(L); sorted(S); sorted(L,reverse=I)
sorted(L,key=str); list(range(I,I,I)); list(enumerate(S,I)); list(zip(S,L)); list(reversed(S)); isinstance(A,int)
type(A); I in range(I,I,I); range(I)==range(I,I); T.upper(); T.lower(); T.title(); T.capitalize(); T.swapcase()
T.casefold(); T.strip(); T.strip(T); T.lstrip(T); T.rstrip(); T.isdigit(); T.isalpha(); T.isalnum(); T.isspace()
T.isupper(); T.islower(); T.split(); T.split(T); T.split(T,I); T.split(None,I); T.splitlines(); T.partition(T)
T.join(S); T.replace(T,T); T.replace(T,T,I); T.startswith(S); T.endswith(T,I,I); T.removeprefix(T); T.removesuffix(T)
T.find(T,I); T.rfind(T); T.center(I); T.center(I,T); T.ljust(I); T.rjust(I,T); T.zfill(I); S.count(A); T.count(T,I,I)
S.index(A); L.index(I,I); N.is_integer(); L;v.append(A); L;v.extend(S); L;v.insert(I,A); L;v.remove(I); L;v.pop()
L;v.pop(I); L;v.sort(); L;v.reverse(); A;v.clear(); A.copy(); K.get(A); K.get(A,A); K;v.pop(A); K;v.setdefault(A,A)
K;v.update(K); K;v.update(L); K;v.popitem(); K;v.add(I); K;v.discard(A); K;v.remove(I); K.values(); K.union(L)
K.intersection(L); K.difference(K); K.issubset(L); K.issuperset(K); K.isdisjoint(S); math.floor(N); math.ceil(N)
math.sqrt(N); math.pow(N,I); math.gcd(I,I); math.isclose(N,N); math.fabs(N); random.choice(S); random.randint(I,I)
random.randrange(I,I,I); random.sample(S,I); L;random.shuffle(v); random.choices(S,k=2); format(N,F); format(N,F)
format(N,F); format(I,F); format(T,F); format(A,F); P%N; P%A; (P+P)%(N,T); ('{:'+F+'}{}').format(N,A)
"""


def format_text(chance):
    parts = [["<", ">", "^", "*^", "0=", "é>"], ["+", " "], ["0"], ["1", "8", "12"], [",", "_"], [".0", ".2", ".5"]]
    chosen = "".join(chance.choice(options) for options in parts if chance.random() < 0.3)
    return repr(chosen + chance.choice(["", "", "", *"dfffseg%xbGn"]))


def percent_text(chance):
    flags, width = chance.choice(["", "", "-", "+", "0", " "]), chance.choice(["", "7"])
    return repr(f"<%{flags}{width}{chance.choice(['', '', '.2'])}{chance.choice('ssrddiffgex')}>")


def expressions(seed, count):
    """Gives pairs: a line that may set `v`, and an expression."""
    chance = random.Random(seed)
    forms = [form for line in FORMS.strip().splitlines() for form in line.split("; ")]

    def value(letter):
        if letter in "FP":
            return format_text(chance) if letter == "F" else percent_text(chance)
        return "(" + chance.choice(ANYTHING if letter == "A" or chance.random() < 0.08 else KINDS[letter]) + ")"

    for index in range(count):
        form = forms[index % len(forms)].replace("None", "none")
        if any(heavy in form for heavy in ("*I", "<<", "pow", "range", "just", "center", "zfill")):
            filled = "".join(value(c).replace("1234567", "9") if c.isupper() else c for c in form)
        else:
            filled = "".join(value(c) if c.isupper() else c for c in form)
        first, _, rest = filled.replace("none", "None").rpartition(";")
        yield (f"v = {first}", f"{rest}, v") if first else ("pass", rest)


ERRORS = ["TypeError", "ValueError", "IndexError", "KeyError", "ZeroDivisionError", "AttributeError", "OverflowError"]


def guarded(setup, expression):
    handlers = "".join(f"except {error}: print('{error}')\n" for error in ERRORS)
    return f"try: {setup}; print([{expression}])\n{handlers}"


class Programs:
    """Writes programs that always end, since loops are bounded and a function calls only earlier ones."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.functions = []

    def number(self, depth=2):
        if depth == 0:
            return self.chance.choice(["a", "b", "c", "0", "1", "2", "3", "7", "len(xs)"])
        x, y, z = (self.number(depth - 1) for _ in range(3))
        forms = [x, f"({x} + {y})", f"({x} - {y})", f"({x} * {y} % 11)", f"({x} // ({y} or 1))", f"({x} and {y})"]
        forms += [f"({x} if {y} < {z} else {z})", "random.randint(0, 5)", f"({x} <= {y} != {z})", f"xs[{x} % 3]"]
        forms += [f"sum(a + {x} for a in xs[:3] if a != {y})", f"d.get({x}, {y})", f"max({x}, {y})", f"({x} in ys)"]
        forms += [f"{name}({x}, xs={self.chance.choice(['xs', 'ys'])})" for name in self.functions[-2:]] * (depth - 1)
        return self.chance.choice(forms)

    def block(self, depth, exits):
        lines = [line for _ in range(self.chance.randint(1, 3)) for line in self.statement(depth, exits)]
        return ["    " + line for line in lines]

    def statement(self, depth, exits):
        pick, x, y = self.chance.choice, self.number(), self.number()
        name, items = pick("abc"), pick(["xs", "ys"])
        if depth == 0 or self.chance.random() < 0.5:
            forms = [f"{name} = {x}", f"{name} += {x}", f"a, b = {x}, a", f"{items}.append({x})", f"d[{x}] = {y}"]
            forms += [f"{items}[{x} % 3] -= {y}", f"print({x}, {items}, f'{{b}}', {y})", f"{name} = int(input('? '))"]
            forms += [pick(["ys = xs", "ys = xs[:]", "xs += [c]"]), "print(a, b, c)"]
            return [pick(forms + [f"if {x}: {way}" for way in exits] + [f"c = 9 // {x}"] * ("raise KeyError" in exits))]
        inner = depth - 1
        source = pick(["range(3)", "xs[:3]", "sorted(d)[:2]", "reversed(ys[:2])"])
        kind = pick(["if", "for", "while", "try", "match"])
        if kind == "if":
            return [f"if {x}:", *self.block(inner, exits), pick(["else:", f"elif not {y}:"]), *self.block(inner, exits)]
        if kind == "try":
            body = self.block(inner, [*exits, "raise KeyError"])
            handler = pick(["except (LookupError, ArithmeticError, ValueError):", "except Exception:"])
            return ["try:", *body, handler, *self.block(inner, exits), "else:", *self.block(0, exits)]
        if kind == "match":
            cases = ["case 0 | 1:", pick(["case 2:", f"case {name} if {y}:"]), "case _:"]
            return [f"match {x}:", *("    " + line for case in cases for line in [case, *self.block(inner, exits)])]
        body = self.block(inner, [*exits, "break", "continue"])
        header = [f"for {name} in {source}:"]
        if kind == "while":
            header = [f"n{depth} = 0", f"while n{depth} < 3 and {x} != 1:", f"    n{depth} += 1"]
        return [*header, *body, "else:", *self.block(0, exits)]

    def program(self):
        lines = ["import random", "a, b, c = 1, 2, 3", "xs, ys, d = [4, 0, 2], [1, 1, 5], {}"]
        for name in ("f", "g"):
            lines += [f"def {name}(a, b=c, xs=ys):", "    global c, ys", *self.block(2, ["return a", "return b"])]
            lines += [f"    return {self.number(1)}"]
            self.functions.append(name)
        for _ in range(5):
            lines += self.statement(2, [])
        return "\n".join([*lines, "print(a, b, c, xs, ys, d)", ""])
