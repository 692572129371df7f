/* ---- Equivalent puzzles, and printing ---- */
