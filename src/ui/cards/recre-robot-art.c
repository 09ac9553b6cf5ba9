/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A robot is drawn in a square of 100, and looks like its name. */

#include "ui/cards/recre-robot-art.h"

#include "ui/recre-paint.h"

#define INK 0x23283a
#define STEEL 0x66708a
#define GLOW 0xfff3b8

typedef struct
{
  guint32 ground;
  guint32 shell;
  double roundness; /* of the head */
  double eye_roundness;
  const char *aerial;
  const char *mouth;
} Robot;

#define SMILE "M43 62 C46 66 54 66 57 62"

static const Robot robots[] = {
  { 0xffe3a3, 0x35a77c, 16, 5.5, "M50 30 L50 19 M50 12 C56 12 56 20 50 20 C44 20 44 12 50 12",
    SMILE },
  { 0xcfe9fb, 0x3d84d6, 5, 1, "M50 30 L50 20 M46 12 L54 12 L54 20 L46 20 Z",
    "M41 61 L41 65 L59 65 L59 61" },
  { 0xffdcc2, 0xe2574c, 22, 4, "M39 30 L34 17 M50 30 L50 13 M61 30 L66 17",
    "M41 63 C47 67 55 66 60 60" },
  { 0xd9f2cf, 0x8d5bb8, 25, 5.5, "M50 30 L50 12 M36 13 C40 26 60 26 64 13", SMILE },
  { 0xe3dafa, 0xf0a020, 11, 3, "M50 30 L43 25 L56 20 L45 15 L53 10",
    "M40 62 L45 66 L50 62 L55 66 L60 62" },
  { 0xc9f0ea, 0xd9508a, 14, 5.5, "M46 30 L46 21 M54 30 L54 21 M40 14 L60 14 L60 21 L40 21 Z",
    "M44 62 L56 62 C55 68 45 68 44 62 Z" },
};

static void
draw_body (cairo_t *cr, const Robot *robot)
{
  recre_paint_outline (cr, robot->aerial);
  recre_paint_stroke (cr, STEEL, 3.6);
  recre_paint_rounded (cr, 13, 45, 74, 18, 5);
  recre_paint_rounded (cr, 41, 74, 18, 14, 2);
  recre_paint_fill (cr, STEEL);
  recre_paint_rounded (cr, 20, 28, 60, 51, robot->roundness);
  recre_paint_rounded (cr, 24, 84, 52, 30, 10);
  recre_paint_fill (cr, robot->shell);
}

static void
draw_screen (cairo_t *cr, const Robot *robot)
{
  recre_paint_rounded (cr, 26, 36, 48, 36, 0.65 * robot->roundness);
  recre_paint_fill (cr, INK);
  recre_paint_rounded (cr, 34, 44, 11, 11, robot->eye_roundness);
  recre_paint_rounded (cr, 55, 44, 11, 11, robot->eye_roundness);
  recre_paint_ellipse (cr, 50, 92, 3.5, 3.5);
  recre_paint_fill (cr, GLOW);
  recre_paint_outline (cr, robot->mouth);
  recre_paint_stroke (cr, GLOW, 2.8);
}

void
recre_robot_art_draw (cairo_t *cr, guint seat, double size)
{
  const Robot *robot = &robots[seat % G_N_ELEMENTS (robots)];

  cairo_save (cr);
  cairo_scale (cr, size / 100, size / 100);
  recre_paint_ellipse (cr, 50, 50, 50, 50);
  cairo_clip (cr);
  recre_paint_rgba (cr, robot->ground, 1);
  cairo_paint (cr);
  draw_body (cr, robot);
  draw_screen (cr, robot);
  cairo_restore (cr);
}
