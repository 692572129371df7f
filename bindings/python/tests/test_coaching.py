import unittest

import nonet

X_WING = "..............1.32.82.931..8...57....1..3.....45....67..3.194.........216...4...3"


class CoachingTest(unittest.TestCase):
    def test_the_human_style_takes_only_the_steps_that_are_needed(self):
        (step,) = (step for step in nonet.explain(X_WING, style="human").steps if not step.brief)
        self.assertEqual((step.technique, step.branching), ("x-wing", False))
        self.assertEqual([part.role for part in step.parts], ["base", "base", "cover", "cover"])
        other = nonet.explain(X_WING, without=["x-wing"])
        self.assertNotIn("x-wing", [step.technique for step in other.steps])
        with self.assertRaisesRegex(ValueError, "unknown technique 'x-wings'"):
            nonet.explain(X_WING, without="x-wings")

    def test_a_hint_leads_to_a_chosen_cell(self):
        placed = nonet.hint(X_WING, cell="r5c9").steps[-1].placed
        self.assertEqual(placed, [nonet.Candidate(cell="r5c9", digit=5)])
        with self.assertRaisesRegex(ValueError, "r1c1 to r9c9"):
            nonet.hint(X_WING, cell="r0c1")

    def test_practice_has_its_technique_as_the_easiest_step(self):
        made = nonet.practice("xy-chain", seed=1)
        first = nonet.steps(made.puzzle, made.position).steps[0]
        self.assertEqual((first.technique, first.links[0].cause), ("xy-chain", "cell"))
        self.assertEqual(len(nonet.hint(made.puzzle, made.position, one_step=True).steps), 1)
        self.assertFalse(nonet.hint(made.puzzle, made.position, mistakes_only=True).steps)

    def test_other_sizes_are_explained_and_given_a_level(self):
        small = nonet.Variant("1..4.4..2..3.3..", size=4).with_rule("odd", "r2c3")
        path = nonet.explain(small)
        self.assertEqual(sum(len(step.placed) for step in path.steps), 10)
        self.assertEqual(nonet.rate(small).level, path.level)
        self.assertEqual(nonet.hint(small, ".3..............").status, "mistake")
        with self.assertRaisesRegex(ValueError, "9x9"):
            nonet.hint(small, nonet.Grid(X_WING))
