/* The simplex method. Each question goes on from the answer to the last: by the primal method, or
 * by the dual one where new sums are out of their bounds. */
#include "coach/human/techniques/simplex.h"

#include <string.h>

enum { MOST_PIVOTS = 300 };

static const double tiny = 1e-7;

static double size_of(double x)
{
    return x < 0 ? -x : x;
}

void nonet_add_unknown(linear_program *p, double least, double most)
{
    int index = p->columns = p->variable_count++;

    p->of_column[index] = index;
    p->value[index] = p->least[index] = least;
    p->most[index] = most;
    p->columns++;
}

static void add_times(double *restrict to, const double *restrict from, double factor, int count)
{
    for (int i = 0; i < count; i++)
        to[i] += factor * from[i];
}

/* Writes a sum of unknowns in terms of the columns. */
static void express(const linear_program *p, const int *weights, double *row)
{
    for (int i = 0; i < p->columns; i++)
        row[i] = p->of_column[i] < p->columns ? weights[p->of_column[i]] : 0;
    for (int i = 0; i < p->rows; i++)
        if (p->of_row[i] < p->columns && weights[p->of_row[i]])
            add_times(row, p->table[i], weights[p->of_row[i]], p->columns);
}

static double value_of_row(const linear_program *p, int row)
{
    double sum = 0;

    for (int i = 0; i < p->columns; i++)
        sum += p->table[row][i] * p->value[p->of_column[i]];
    return sum;
}

int nonet_add_linear_sum(linear_program *p, const int *weights, double least, double most)
{
    int index = p->variable_count;

    if (p->rows == MOST_ROWS || index == MOST_LINEAR)
        return -1;
    express(p, weights, p->table[p->rows]);
    p->value[index] = value_of_row(p, p->rows);
    p->least[index] = least;
    p->most[index] = most;
    return p->of_row[p->rows++] = p->variable_count++;
}

void nonet_drop_loose_sums(linear_program *p, int first)
{
    for (int row = p->rows - 1; row >= 0; row--)
        if (p->of_row[row] >= first) {
            p->of_row[row] = p->of_row[--p->rows];
            memmove(p->table[row], p->table[p->rows], sizeof *p->table);
        }
}

/* How far the variable must move to be within its bounds. */
static double shortfall(const linear_program *p, int variable)
{
    double value = p->value[variable];

    return value < p->least[variable]  ? p->least[variable] - value
           : value > p->most[variable] ? p->most[variable] - value
                                       : 0;
}

static int worst_row(const linear_program *p)
{
    int worst = -1;
    double most = 10 * tiny;

    for (int row = 0; row < p->rows; row++)
        if (size_of(shortfall(p, p->of_row[row])) > most)
            most = size_of(shortfall(p, p->of_row[worst = row]));
    return worst;
}

/* The column that moves the row its way at the least cost, or -1. */
static int cheapest_column(const linear_program *p, int row, const double *costs)
{
    double way = shortfall(p, p->of_row[row]) > 0 ? 1 : -1, least = 0;
    int best = -1;

    for (int i = 0; i < p->columns; i++) {
        int variable = p->of_column[i];
        double gain = p->table[row][i] * (p->value[variable] == p->least[variable] ? way : -way);
        if (gain > 100 * tiny && (best < 0 || size_of(costs[i]) < least * gain))
            least = size_of(costs[best = i]) / gain;
    }
    return best;
}

static void move_column(linear_program *p, int column, double step)
{
    p->value[p->of_column[column]] += step;
    for (int row = 0; row < p->rows; row++)
        p->value[p->of_row[row]] += p->table[row][column] * step;
}

/* The row's variable goes to one of its bounds, and changes places with the column's. */
static void pivot(linear_program *p, int row, int column, bool to_least, double *costs)
{
    double *own = p->table[row], inverse = 1 / own[column];
    int leaving = p->of_row[row];
    double bound = to_least ? p->least[leaving] : p->most[leaving];

    move_column(p, column, (bound - p->value[leaving]) * inverse);
    p->value[leaving] = bound;
    for (int i = 0; i < p->columns; i++)
        own[i] *= -inverse;
    own[column] = inverse;
    for (int i = 0; i <= p->rows; i++) {
        double *other = i < p->rows ? p->table[i] : costs, times = other[column];
        if (i == row || size_of(times) < tiny / 1000)
            continue;
        other[column] = 0;
        add_times(other, own, times, p->columns);
        p->work += p->columns;
    }
    p->of_row[row] = p->of_column[column];
    p->of_column[column] = leaving;
}

static double way_of(const linear_program *p, int column)
{
    return p->value[p->of_column[column]] == p->least[p->of_column[column]] ? 1 : -1;
}

static bool restore_bounds(linear_program *p, double *costs)
{
    /* No column may promise a gain, and uneven costs keep it from going round in circles. */
    for (int i = 0; i < p->columns; i++)
        costs[i] = (costs[i] * way_of(p, i) > 0 ? costs[i] : 0) +
                   way_of(p, i) * 1e-5 * (1 + p->of_column[i] * 37 % 101 / 101.0);
    for (int row, pivots = 0; (row = worst_row(p)) >= 0; pivots++) {
        int column = cheapest_column(p, row, costs);
        if (column < 0 || pivots == MOST_PIVOTS)
            return false;
        pivot(p, row, column, shortfall(p, p->of_row[row]) > 0, costs);
    }
    return true;
}

/* Moves the column that gains most until something meets a bound. False if none gains. */
static bool improve(linear_program *p, double *costs)
{
    int column = -1, row = -1;
    double gain = 100 * tiny;

    for (int i = 0; i < p->columns; i++)
        if (-costs[i] * way_of(p, i) > gain)
            gain = -costs[i] * way_of(p, column = i);
    if (column < 0)
        return false;
    int moved = p->of_column[column];
    double way = way_of(p, column), room = p->most[moved] - p->least[moved];
    for (int i = 0; i < p->rows; i++) {
        double rate = p->table[i][column] * way, value = p->value[p->of_row[i]];
        double left = rate > 0 ? p->most[p->of_row[i]] - value : value - p->least[p->of_row[i]];
        if (size_of(rate) > 100 * tiny && left + tiny < room * size_of(rate))
            room = (left + tiny) / size_of(rate), row = i;
    }
    if (row >= 0) {
        pivot(p, row, column, p->table[row][column] * way < 0, costs);
    } else {
        move_column(p, column, way * room);
        p->value[moved] = way > 0 ? p->most[moved] : p->least[moved];
    }
    return true;
}

bool nonet_press_unknown(linear_program *p, int unknown, int sign, double *shares)
{
    int weights[MOST_UNKNOWNS] = {0}, pivots = 0;

    weights[unknown] = sign;
    express(p, weights, shares);
    if (!restore_bounds(p, shares))
        return false;
    for (express(p, weights, shares); improve(p, shares);)
        if (++pivots == MOST_PIVOTS)
            return false;
    return true;
}
