"""Digits drawn from pen strokes, in the forms that MNIST's American writers seldom use."""

import numpy as np
import torch

# A form is strokes parted by ";". A stroke is points in a 100 by 100 square, joined smoothly; "!" is a corner.
FORMS = {
    0: [
        "50,0 15,20 5,60 40,100 85,75 90,25 50,0",
        "60,0 20,15 5,60 40,100 85,75 90,25 55,5 30,15",
        "35,5 10,40 15,85 50,100 90,65 85,20 55,0",
        "45,10 12,35 10,80 45,100 88,65 80,15 45,0 40,20 70,25",
    ],
    1: [
        "10,50 70,0! 68,100",
        "25,28 62,0! 60,100",
        "0,70 35,40 65,0! 72,100",
        "20,30 55,0! 52,100; 15,100 90,100",
        "15,40 40,25 60,0! 55,98; 25,100 85,96",
        "38,18 58,0! 55,50 52,100",
        "30,22 55,0! 52,95! 25,100! 80,98",
        "50,0 50,100",
    ],
    2: [
        "10,25 45,0 82,22 55,62 5,100! 95,98",
        "15,20 50,0 78,30 50,82 15,100 8,82 35,76 95,100",
        "10,5 85,2! 10,98! 95,96",
        "30,35 15,18 50,0 78,25 10,100! 45,88 70,100 95,88",
        "25,12 55,0 65,30 35,75 15,95 50,98 100,92",
    ],
    3: [
        "12,12 50,0 78,20 38,47! 85,65 60,97 8,90",
        "10,2 82,2! 35,42! 85,60 62,96 8,90",
        "20,8 60,0 65,22 35,40! 75,45 90,75 50,100 15,95",
        "10,25 45,0 75,20 50,48! 85,70 50,100 5,78",
    ],
    4: [
        "30,0 5,62! 95,60; 68,25 65,100",
        "50,0 5,70! 95,68; 65,48 62,100",
        "65,0 2,68! 98,66; 66,0 66,100",
        "15,0 10,42 40,55 80,42; 82,0 76,100",
        "45,0 15,40 8,68 45,70 85,55! 85,35! 70,100",
        "55,0 5,60! 80,52! 55,100",
        "40,0 15,45 10,75 50,75 100,68; 70,45 66,100",
        "12,0 10,52! 82,52; 82,5 82,100",
    ],
    5: [
        "85,0 22,2! 15,45! 55,36 88,65 55,100 8,88",
        "25,5 18,45! 60,40 80,72 45,100 10,88; 25,8 100,0",
        "88,2 35,5 18,30 65,52 72,85 40,100 8,92",
        "22,0 15,42 55,45 78,72 50,100 15,92; 35,12 95,2",
        "90,0 20,10! 22,38! 60,40 70,70 50,98 25,88",
    ],
    6: [
        "75,0 30,25 8,70 45,100 88,75 55,50 12,70",
        "50,0 15,45 20,90 65,98 90,70 60,58 35,95",
        "85,15 55,0 15,35 15,85 55,100 88,72 55,48 15,62",
        "35,0 12,50 25,95 70,95 85,65 50,58 20,75",
    ],
    7: [
        "8,2 85,2! 35,100; 22,52 95,50",
        "10,20 10,2! 85,2! 45,100; 30,55 95,52",
        "5,10 40,5 75,0! 62,50 48,100; 15,55 100,48",
        "12,5 60,0 72,15 55,60 42,100; 10,58 95,52",
        "15,5 72,2! 50,100! 50,65 22,55! 95,48",
        "5,2 90,2! 35,100",
    ],
    8: [
        "78,15 48,0 18,20 50,48 82,76 50,100 15,78 50,48 78,15",
        "50,45 20,22 50,0 80,22 50,45; 50,45 12,72 50,100 88,72 50,45",
        "65,2 25,8 25,35 65,65 60,98 22,90 40,52 90,8",
        "70,10 35,0 10,20 55,55 70,85 45,100 30,75 60,38 80,15 60,3",
    ],
    9: [
        "80,15 45,0 10,25 40,50 82,22! 82,70 52,100 10,88",
        "78,10 40,0 12,22 35,45 78,30! 85,65 70,96 20,98",
        "80,12 45,0 10,28 40,48 82,15! 72,100",
        "65,0 20,10 15,38 55,42 78,12! 88,55 75,92 40,100 15,82",
        "70,5 30,2 15,25 45,38 75,20! 80,80 60,100 30,95",
        "60,42 20,38 15,10 55,0 85,30 75,75 35,100",
    ],
}

# What is no digit: a cross, a tick, a dash, a slash through a cross, a question mark and a per cent sign.
OTHER_FORMS = [
    "0,0 100,100; 100,0 0,100",
    "0,60 30,100! 100,0",
    "0,50 100,48",
    "0,35 100,35; 0,65 100,65",
    "0,0 100,100; 100,0 0,100; 0,50 100,50",
    "15,20 50,0 82,22 50,52 50,70; 50,96 51,100",
    "90,0 10,100; 15,5 5,18 20,28 28,14 15,5; 82,72 72,85 85,96 95,84 82,72",
]

SIZE = 28
PIXELS = torch.cartesian_prod(torch.arange(SIZE), torch.arange(SIZE)).flip(1).float()


def smooth(points):
    """A Catmull-Rom curve through the points."""
    p = np.vstack([points[:1], points, points[-1:]])
    a, b, c, d = (p[i : len(p) - 3 + i, None] for i in range(4))
    t = np.linspace(0, 1, 28 if len(points) == 2 else 12)[None, :, None]
    curve = 2 * b + (c - a) * t + (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3
    return curve.reshape(-1, 2) / 2


def draw(form, random, shake=5.0, broadest=2.3):
    """The form in a shaky hand, placed as MNIST's digits are."""
    curves = []
    for stroke in form.split(";"):
        drift, run = random.normal(0, shake * 0.6, 2), []
        for word in stroke.split():
            run.append(np.array(word.rstrip("!").split(","), float) + drift + random.normal(0, shake, 2))
            if word.endswith("!"):
                curves.append(smooth(np.array(run)))
                run = run[-1:]
        curves.append(smooth(np.array(run)))
    points = (np.vstack(curves) - 50) * [random.uniform(0.09, 0.17), 0.18] + 13.5
    distance = torch.cdist(PIXELS, torch.tensor(points).float()).amin(1)
    return ((random.uniform(1.3, broadest) - distance) / 1.3).clamp(0, 1).view(SIZE, SIZE)


def digit_drawn(digit, random):
    """A 1 is still a 1 when it has been gone over several times."""
    return draw(random.choice(FORMS[digit]), random, broadest=3.6 if digit == 1 else 2.3)


def scribble(random):
    turns = random.integers(6, 16)
    points = [(100 * (i % 2) + random.normal(0, 12), 100 * i / turns + random.normal(0, 8)) for i in range(turns)]
    if random.random() < 0.5:
        points = [(y, x) for x, y in points]
    corner = random.choice(["!", ""])
    return draw(f"{corner} ".join(f"{x},{y}" for x, y in points), random)


def spoilt(digit, other, random):
    """A box that a person must look at: a digit crossed out, or two in one box, or something else."""
    kind = random.integers(6)
    if kind == 0:
        return torch.maximum(digit, scribble(random))
    if kind == 1:
        return torch.maximum(digit, draw("-15,0 115,100; 115,0 -15,100", random, 7))
    if kind == 2:
        return torch.maximum(digit, draw("-25,38 125,32; -25,66 125,60", random))
    if kind == 3:
        pair = torch.cat([digit[:, 5:23], other[:, 5:23]], 1)
        return torch.nn.functional.interpolate(pair[None, None], (SIZE, SIZE), mode="bilinear")[0, 0]
    return scribble(random) if kind == 4 else draw(random.choice(OTHER_FORMS), random)
