"""Work out each workload's first results by other means, and hold the mock driver's printout against them."""

import cmath
import hashlib
import hmac
import math
import random
import struct
import subprocess
import sys

WORD = 0xFFFFFFFF


def input_words(count):
    state = [1]
    for i in range(1, 624):
        state.append((1812433253 * (state[-1] ^ state[-1] >> 30) + i) & WORD)
    twister = random.Random()
    twister.setstate((3, (*state, 624), None))
    return [twister.getrandbits(32) for _ in range(count)]


W = input_words(1 << 15)


def between(low, high, word):
    return low + (high - low) * ((word >> 9) + 0.5) / (1 << 23)


def pack(order, words):
    return struct.pack(f"{order}{len(words)}I", *words)


def hashcat_hmac():
    message = pack(">", W[4:9])
    for _ in range(16):
        message = hmac.digest(pack(">", W[:4]), message, "sha1")
    return struct.unpack(">2I", message[:8])


def hashcat_md5():
    digest = pack("<", W[:4])
    for _ in range(32):
        digest = hashlib.md5(digest + pack("<", W[5 : 7 + W[4] % 4])).digest()
    return struct.unpack("<2I", digest[:8])


def hashcat_aes():
    # Chaining zeros after the block encrypts it again and again.
    command = [
        "openssl",
        "enc",
        "-aes-256-cbc",
        "-nopad",
        "-K",
        pack(">", W[:8]).hex(),
        "-iv",
        pack(">", W[8:12]).hex(),
    ]
    return struct.unpack(">2I", subprocess.check_output(command, input=bytes(256))[-16:-8])


def hashcat_blake2():
    digest = pack("<", W[:8])
    for _ in range(8):
        digest = hashlib.blake2b(digest + pack("<", W[16 : 18 + W[0] % 4])).digest()[:32]
    return struct.unpack("<2I", digest[:8])


def hashcat_sha224():
    salt, secret = pack(">", W[:2]), pack(">", W[2:9])
    for _ in range(8):
        secret = hashlib.sha224(salt + hashlib.sha224(secret + salt).digest()).digest()
    return struct.unpack(">2I", secret[:8])


def boost_elliptic():
    def integral(power, k, angle=math.pi / 2, steps=4000):
        weights = [1, *[4, 2] * (steps // 2 - 1), 4, 1]
        values = [(1 - (k * math.sin(angle * i / steps)) ** 2) ** power for i in range(steps + 1)]
        return dot(weights, values) * angle / steps / 3

    k, angle = between(0.1, 0.9, W[0]), between(0.1, 1.5, W[1])
    first, second, other = integral(-0.5, k), integral(0.5, k), math.sqrt(1 - k * k)
    zeta = integral(0.5, k, angle) - second * integral(-0.5, k, angle) / first
    heuman = (second - first) * integral(-0.5, other, angle) + first * integral(0.5, other, angle)
    return zeta, heuman * 2 / math.pi


def boost_bessel():
    order, x = between(0.1, 6, W[0]), between(0.5, 20, W[1])
    k = sum(math.exp(-x * math.cosh(t / 100)) * math.cosh(order * t / 100) for t in range(-900, 900)) / 200
    return k, sum((x / 2) ** (2 * m + order) / math.factorial(m) / math.gamma(m + order + 1) for m in range(70))


def boost_quantile():
    shape, share, low, high = between(0.5, 12, W[0]), between(0.01, 0.99, W[1]), 0.0, 40.0
    for _ in range(60):
        x = (low + high) / 2
        below = sum(math.exp((shape + n) * math.log(x) - x - math.lgamma(shape + n + 1)) for n in range(200))
        low, high = (x, high) if below < share else (low, x)
    return low, 0


def cccl_complex():
    points = (complex(between(0.1, 2, W[2 * i]), between(0.1, 1.2, W[2 * i + 1])) for i in range(8))
    total = sum(
        cmath.acos(z) * cmath.log(z) + cmath.tanh(z) / cmath.sqrt(z) + cmath.asinh(z) * cmath.exp(-z) + cmath.acosh(z)
        for z in points
    )
    return total.real, total.imag


def matrix(size, words):
    return [[between(-1, 1, words[row + size * column]) for column in range(size)] for row in range(size)]


def dot(a, b):
    return sum(x * y for x, y in zip(a, b, strict=True))


def eigen_solver():
    def eigenvalues(m):
        a = [[dot(row, other) for other in m] for row in m]
        mean = sum(a[i][i] for i in range(3)) / 3
        b = [[a[i][j] - mean * (i == j) for j in range(3)] for i in range(3)]
        scale = math.sqrt(sum(dot(row, row) for row in b) / 6)
        determinant = sum(b[0][i] * (b[1][i - 2] * b[2][i - 1] - b[1][i - 1] * b[2][i - 2]) for i in range(3))
        angle = math.acos(determinant / 2 / scale**3) / 3
        return sorted(mean + 2 * scale * math.cos(angle + math.tau * k / 3) for k in range(3))

    return [sum(eigenvalues(matrix(3, W[9 * n :]))[i] for n in range(3)) for i in range(2)]


def eigen_kalman():
    # With unit noise, the four measurements can be taken one at a time.
    p = [[float(i == j) for j in range(4)] for i in range(4)]
    for step in range(12):
        for h in matrix(4, W):
            ph = [dot(row, h) for row in p]
            p = [[p[i][j] - ph[i] * ph[j] / (dot(h, ph) + 1) for j in range(4)] for i in range(4)]
        for i in range(4):
            p[i][i] += between(0.05, 0.2, W[16 + step])
    return p[0][0], p[1][1]


def eigen_propagate():
    step = [[0.3 * x for x in row] for row in matrix(6, W[:32] + W[:4])]
    p = [[float(i == j) for j in range(6)] for i in range(6)]
    for _ in range(8):
        left = [[dot(row, column) for column in zip(*p, strict=True)] for row in step]
        p = [[dot(left[i], step[j]) + (i == j) for j in range(6)] for i in range(6)]
    return p[0][0], p[1][1]


def libc_numbers():
    return sum(W[:8]), sum(int(str(W[8 + i]), 10 + W[i] % 8) for i in range(8))


def ray_traversal():
    origin, direction = [between(0, 0.3, w) for w in W[:3]], [between(0.2, 1, w) for w in W[3:6]]
    direction = [part / math.hypot(*direction) for part in direction]
    hits = [(10, 0)]
    for leaf in range(4096, 8192):
        offset = [(int(f"{leaf:b}"[1 + axis :: 3], 2) + 0.5) / 16 - origin[axis] for axis in range(3)]
        along = dot(offset, direction)
        if along > 0 and dot(offset, offset) - along**2 < (between(0.05, 0.4, W[leaf]) / 16) ** 2:
            hits.append((along, leaf))
    return min(hits)


def shape_cold_path():
    state = W[:8]
    for _ in range(256):
        for i in range(64 * (state[0] >> 14 == 0)):
            state[i % 8] = (state[i % 8] + (W[(state[(i + 3) % 8] >> 7) % 4096] ^ i)) & WORD
        for i in range(8):
            state[i] = (state[i] + (state[i - 7] << 5 | state[i - 7] >> 27)) & WORD
    return state[:2]


def shape_batched_loads():
    def total(keys):
        loaded = [keys[i // 4 * 128 + i % 4] for i in range(96)]
        return sum((x >> 16) * W[i % 8] ^ (x & 0xFFFF) * (i + 1) for i, x in enumerate(loaded)) & WORD

    return max(total(W[4096 * block :]) for block in range(4 + W[0] % 2)), 0


def shape_distant_use():
    point = 0j
    for word in W[:12]:
        point = (point + 1) * cmath.exp(1j * between(-3, 3, word))
    return point.real, point.imag


def shape_indexed_struct():
    cells = [W[:3], W[3:6], W[6:9]]
    for _ in range(256):
        first, second, third = (row[0] for row in cells)
        row = cells[2 if third > first | second else second > first]
        for i in range(3):
            row[i] = (row[i] * 69069 + cells[i][(i + 1) % 3]) & WORD
    return cells[0][0], cells[2][1]


def shape_small_switch():
    state = W[:4]
    for _ in range(256):
        for i in range(4):
            pair = state[(i + 1) % 4] << 32 | state[i]
            state[i] = ((pair >> 8 * (state[(i + 2) % 4] >> 30)) + 0x9E3779B9) & WORD
    return state[0], state[3]


def shape_small_arrays():
    results = [0, 0]
    for n, x in enumerate(W[:8]):
        for i in range(8):
            x = ((x ^ x >> 13) * 0x5BD1E995 + i) & WORD
        results[n // 4] ^= W[16 + n % 4 * 4 + n // 4] * x & WORD
    return results


def shape_wide_state():
    def lane(x):
        for _ in range(10):
            x = (x ^ x >> 31) * 0x9E3779B97F4A7C15 % 2**64
        return x ^ x >> 29

    states = {"0": W[:24]}
    for a, b, product in ["001", "102", "213", "324", "405", "510", "021", "132", "240"] * (4 + W[0] % 2):
        states[product] = [lane((states[a][i] * states[b][(i + 1) % 24] + i) % 2**64) for i in range(24)]
    return states["0"][0] >> 32, states["0"][23] >> 32


def shape_hoisted_loads():
    x = W[0]
    for _ in range(16 + W[0] % 2):
        for i in range(3 * 192):
            x = ((x ^ x >> 15) * 0x2C1B3C6D + W[32 * i]) & WORD
            x ^= W[1 + i // 192] * (i % 192 == 191)
    return x, 0


def shape_shared_helper():
    return [sum(W[(n + 7 * i) % 1024] * 3 ** (255 - i) for i in range(256)) & WORD ^ W[n] for n in range(2)]


def shape_template_body():
    samples, level, total, clipped = W[W[8] % 4096 :], 0, 0, 0
    for i in range(256):
        level = level * between(0.1, 0.9, W[i % 8]) + between(0, 1, samples[i])
        if samples[i + 1] % 4 == 0:
            level, clipped = min(level, between(0.5, 1.5, W[9])), clipped + 1
        total += level
    return total, clipped


def virtual_pair():
    def nearest(x, y):
        walls = [((x - i - 0.5) ** 2, i) for i in range(5, 64, 16)]
        return min(walls + [((x - i) ** 2 + (y - i * 27 % 64) ** 2, i) for i in range(64) if i % 16 != 5])

    found = [nearest(between(0, 64, W[2 * n]), between(0, 64, W[2 * n + 1])) for n in range(4)]
    return [sum(column) for column in zip(*found, strict=True)]


def virtual_stages():
    state = W[:4]
    for n in sorted(range(256), key=lambda n: n * 37 % 256):
        kind = n % 10
        for i in range(kind, kind + kind % 3 + 1):
            total = (state[i % 4] + n * 0x9E3779B9) & WORD
            state[(i + 1) % 4] ^= (total << kind + 1 | total >> 31 - kind) & WORD
    return state[:2]


def virtual_divergent():
    seed, energy, deposit = W[0], W[1] >> 8, 0
    for _ in range(128):
        seed = (seed * 1664525 + 1013904223) & WORD
        kind, strength = seed >> 27 & 3, (seed >> 29) + 1
        if kind == 1:
            energy, deposit = energy - (energy >> strength), deposit + (energy >> strength)
        elif kind == 2:
            seed ^= energy * strength & WORD
        elif kind == 3:
            energy += seed >> 8 + strength
    return energy, deposit & WORD


IN_SINGLE_PRECISION = ("eigen_propagate", "ray_traversal", "shape_template_body")
for line in sys.stdin:
    if line.startswith("Our speed-up"):
        break
    name, *printed = line.split()
    expected = globals()[name]()
    tolerance = 1e-5 if name in IN_SINGLE_PRECISION else 1e-9
    agree = all(math.isclose(float(a), b, rel_tol=tolerance) for a, b in zip(printed, expected, strict=True))
    print(f"{name}: {'right' if agree else f'wrong, {printed} for {expected}'}")
sys.stdin.read()
