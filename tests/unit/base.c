#include "support.h"

#include "dedale/base/file.h"
#include "dedale/base/text.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static void test_numbers(void)
{
    g_assert_cmpstr(text_fixed(-1500000, 6).text, ==, "-1.5");
    g_assert_cmpstr(text_fixed(1, 6).text, ==, "0.000001");
    g_assert_cmpstr(text_fixed(0, 6).text, ==, "0");
    g_assert_cmpstr(text_fixed(G_MININT64, 0).text, ==, "-9223372036854775808");
    g_assert_cmpstr(text_number(-0.0004, 3).text, ==, "0");
    g_assert_cmpstr(text_count(-147017).text, ==, "-147,017");
    g_assert_cmpstr(text_plural(1, "wall", "walls").text, ==, "1 wall");
}

static void test_json_string(void)
{
    g_autoptr(GString) out = g_string_new(NULL);
    text_append_json(out, "é\"\\\n\xff");
    g_assert_cmpstr(out->str, ==, "\"é\\u0022\\u005c\\u000a\uFFFD\"");
}

static void assert_holds(const char *path, const char *expected)
{
    g_autoptr(GString) contents = file_read(path, NULL);
    g_assert_cmpstr(contents->str, ==, expected);
}

static void test_save_keeps_link_and_mode(void)
{
    const char *real = scratch_path("real"), *link = scratch_path("link");
    g_assert_true(g_file_set_contents(real, "old", -1, NULL));
    g_assert_cmpint(g_chmod(real, 0660) + symlink(strrchr(real, '/') + 1, link), ==, 0);
    g_autoptr(GString) text = g_string_new("new");
    g_assert_true(file_save(link, text, NULL));

    GStatBuf status;
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    g_assert_cmpint(g_stat(real, &status), ==, 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0660);
    assert_holds(real, "new");
}

static void test_failed_save_keeps_old_file(void)
{
    const char *path = scratch_path("level");
    g_assert_true(g_file_set_contents(path, "old", -1, NULL));
    g_autoptr(GString) text = g_string_new("far more than the disk has room for");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, usual.rlim_max});
    bool saved = file_save(path, text, NULL);
    setrlimit(RLIMIT_FSIZE, &usual);
    g_assert_false(saved);
    assert_holds(path, "old");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/text/numbers", test_numbers);
    g_test_add_func("/text/json-string", test_json_string);
    g_test_add_func("/file/save-keeps-link-and-mode", test_save_keeps_link_and_mode);
    g_test_add_func("/file/failed-save-keeps-old-file", test_failed_save_keeps_old_file);
    return g_test_run();
}
