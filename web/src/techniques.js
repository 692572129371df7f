// The techniques of the course, easiest first.
import { N_, t } from "./language.js";

/**
 * What each is, by the engine's title. That in lower case, with hyphens, is its name.
 * @type {[family: string, ideas: Record<string, string>][]}
 */
const FAMILIES = [
  [N_("Singles"), {
    "Hidden Single": N_(
      "A digit fits in only one cell of a row, column or box, so it goes there."),
    "Naked Single": N_(
      "A cell sees eight different digits, so it holds the ninth."),
  }],
  [N_("Basics"), {
    "Pointing": N_(
      "In a box, a digit fits only along one line. It then goes nowhere else on that line."),
    "Claiming": N_(
      "On a line, a digit fits only inside one box. It then goes nowhere else in that box."),
    "Naked Pair": N_(
      "Two cells of a house have the same two candidates. No other cell there can hold either."),
    "Hidden Pair": N_(
      "Two digits fit in only the same two cells of a house. Those cells can hold nothing else."),
    "Naked Triple": N_(
      "Three cells of a house have only three candidates among them. No other cell there can hold those."),
    "Hidden Triple": N_(
      "Three digits fit in only three cells of a house. Those cells can hold nothing else."),
  }],
  [N_("Patterns of one digit"), {
    "X-Wing": N_(
      "In two rows a digit fits only in the same two columns, so it leaves the rest of those columns. Rows and columns may swap."),
    "Swordfish": N_(
      "In three rows a digit fits only in three columns, so it leaves the rest of those columns. Rows and columns may swap."),
    "Skyscraper": N_(
      "A digit fits twice in each of two parallel lines, and one end of each is level. It leaves the cells that see both other ends."),
    "Two-String Kite": N_(
      "A digit fits twice in a row and twice in a column, and one end of each shares a box. It leaves the cell that sees both other ends."),
    "Finned X-Wing": N_(
      "An X-Wing but for extra candidates in one box, the fin. Its removals hold in the cells that see the fin."),
    "Empty Rectangle": N_(
      "In a box a digit fits only on one row and one column. With a line where it fits twice, that rules out one cell."),
    "Simple Colouring": N_(
      "Where a digit fits twice in a house, colour the two apart, and go on. One colour is true, so a cell that sees both cannot hold it."),
    "Finned Swordfish": N_(
      "A Swordfish but for extra candidates in one box, the fin. Its removals hold in the cells that see the fin."),
  }],
  [N_("Wings"), {
    "XY-Wing": N_(
      "A cell with XY sees one with XZ and one with YZ. One of those two is Z, so Z leaves the cells that see both."),
    "Remote Pair": N_(
      "Along a chain of cells with the same pair, the two digits alternate. A cell that sees an odd and an even one holds neither."),
    "XYZ-Wing": N_(
      "A cell with XYZ sees one with XZ and one with YZ. One of the three is Z, so Z leaves the cells that see them all."),
    "W-Wing": N_(
      "Two cells have XY, and every place for X in some house sees one of them. One is then Y, so Y leaves the cells that see both."),
  }],
  [N_("Uniqueness"), {
    "Unique Rectangle": N_(
      "Four cells in two rows, columns and boxes cannot be left with one pair, or there would be two solutions. Remove what leads to that."),
    "Hidden Rectangle": N_(
      "A unique rectangle in which one digit of the pair fits nowhere else in a corner's row and column. That corner loses the other digit."),
    "Unique Loop": N_(
      "Like a unique rectangle, but a loop of six or more cells must not be left with one pair."),
    "BUG": N_(
      "If every cell had two candidates, each twice in every house, the solution would not be unique. So an extra candidate is true."),
  }],
  [N_("Chains and sets"), {
    "X-Chain": N_(
      "In a chain of one digit, if one end is false then the other is true. The digit leaves the cells that see both ends."),
    "XY-Chain": N_(
      "Cells of two candidates force each other in turn, so one end holds a certain digit. It leaves the cells that see both ends."),
    "Sue de Coq": N_(
      "Cells where a box and a line cross share out their digits with cells of the box and of the line. The rest of each loses those digits."),
    "AIC": N_(
      "Strong and weak links alternate, so one end of the chain is true. Remove whatever clashes with both ends."),
    "ALS-XZ": N_(
      "Two sets each have one digit more than cells, and only one can hold X. So one holds their other common digit, Z, which leaves the cells that see all its places."),
    "ALS-XY-Wing": N_(
      "An XY-Wing in which each cell is a set with one digit more than cells."),
  }],
  [N_("Last resorts"), {
    "Forcing Chain": N_(
      "Follow each possibility of a cell or a digit. Whatever they all lead to is true."),
    "Forcing Net": N_(
      "Suppose a candidate, and follow all that it forces. If that ends in a contradiction, remove it."),
  }],
];

export const COURSE = FAMILIES.flatMap(([family, ideas]) => Object.entries(ideas)
  .map(([title, idea]) => ({ name: title.toLowerCase().replaceAll(" ", "-"), title, idea, family })));

/** @param {string} name */
export const lessonOf = (name) => COURSE.find((lesson) => lesson.name === name);

/** @param {string} name */
export const techniqueTitle = (name) => t(lessonOf(name)?.title ?? name);
