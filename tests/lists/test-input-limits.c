/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whatever recre-cli reads, it refuses an endless input, and copes with one at its limits. */

#include "recre-test-cli.h"

#include <locale.h>
#include <string.h>
#include <sys/wait.h>

/* AddressSanitizer reserves terabytes of addresses, which no cap allows. */
#ifdef __SANITIZE_ADDRESS__
#define CAP ""
#else
#define CAP "ulimit -v 200000; "
#endif

/* "spaces N" prints that many, and "words N" as many different words of six letters. */
#define PRELUDE                                                                                    \
  CAP "cli () { \"$RECRE_CLI\" \"$@\"; };"                                                         \
      "spaces () { printf \"%$1s\" ''; };"                                                         \
      "words () { seq 100001 $((100000 + $1)) | tr 0-9 a-j; };"                                    \
      "exec 3<<END\nbaaaab\nEND\n"

/* One of the solver's files is the input, and the other holds that one word. */
#define ANSWERS " --answers=/dev/stdin --guesses=/dev/fd/3"
#define GUESSES " --answers=/dev/fd/3 --guesses=/dev/stdin"

static void
assert_script (const char *script, int status, const char *text)
{
  g_autofree char *whole = g_strconcat (PRELUDE, script, NULL);
  const char *argv[] = { "/bin/sh", "-c", whole, NULL };
  g_autofree char *out = NULL, *err = NULL;
  int wait_status;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &out, &err,
                               &wait_status, NULL));
  recre_assert_contains (status == 0 ? out : err, text);
  g_assert_cmpuint (strlen (err), <, 300);
  g_assert_true (WIFEXITED (wait_status));
  g_assert_cmpint (WEXITSTATUS (wait_status), ==, status);
}

static void
test_lines (void)
{
  assert_script ("cli pendu --word=os </dev/zero", 2, "the limit is 4096 bytes");
  assert_script ("yes | tr -d '\\n' | cli motus --word=plate", 2, "the limit is 4096 bytes");
  assert_script ("{ spaces 4091; echo plate; } | cli motus --word=plate", 0, "You won!");
  assert_script ("{ spaces 4092; echo plate; } | cli motus --word=plate", 2, "too long");
  assert_script ("printf 'o\\n\\ns' | cli pendu --word=os", 0, "You won!");
}

static void
test_lists (void)
{
  assert_script ("cli list /dev/zero", 2, "the limit is 16 MB");
  assert_script ("yes | cli pendu --list=/dev/stdin", 2, "the limit is 16 MB");
}

static void
test_solver_files (void)
{
  assert_script ("cli solve" ANSWERS " </dev/zero", 2, "/dev/stdin”: The list is too large");
  assert_script ("yes abcdef | cli hint" GUESSES, 2, "the limit is 16 MB");
  assert_script ("{ spaces 250; echo abcdef; } | cli rank" GUESSES, 0, "abcdef");
  assert_script ("{ spaces 251; echo abcdef; } | cli rank" GUESSES, 2,
                 "line 1: the line is too long");
  assert_script ("words 200001 | cli rank" ANSWERS, 2, "the limit is 200000 words");
  assert_script ("words 200000 | cli solve" GUESSES, 0, "first=baaaab total=1 ");
  assert_script ("words 200000 | cli hint" ANSWERS " cjjjjj:======", 0, "cjjjjj\n1\n");
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/input-limits/lines", test_lines);
  g_test_add_func ("/input-limits/lists", test_lists);
  g_test_add_func ("/input-limits/solver-files", test_solver_files);
  return g_test_run ();
}
