/* ---- Rating, steps and hints ---- */
