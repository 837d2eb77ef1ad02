// tilewise check LEVEL...
//
// levels.c reads each file as requests, and study.c has api/ play them. What it finds is one JSON
// document, the one that --json prints, from which table.c writes the text and report.c the page.
#pragma once

#include "server/options.h"

// Gives the exit status.
int run_check(const struct options *options);
