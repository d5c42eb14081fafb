/* The dialogs that host a game and join one. */
#include "dialogs.h"

#include "dedale/base/file.h"
#include "dedale/base/words.h"
#include "dedale/net/server.h"

#include <arpa/inet.h>
#include <ifaddrs.h>

static void recall(GtkBuilder *ui, GKeyFile *keys, const char *id)
{
    g_autofree char *text = g_key_file_get_string(keys, "last", id, NULL);
    gtk_entry_set_text(ui_get(ui, id), text ? text : "");
}

static char *text_of(GtkBuilder *ui, const char *id)
{
    return g_strstrip(g_strdup(gtk_entry_get_text(ui_get(ui, id))));
}

static bool ask(GtkWindow *window, GtkBuilder *ui, bool hosts)
{
    GtkDialog *dialog = dialog_new(window, hosts ? _("Host a Game") : _("Join a Game"),
                                   hosts ? _("_Host") : _("_Join"), ui_get(ui, "content"));
    gtk_widget_hide(ui_get(ui, hosts ? "joining" : "hosting"));
    bool accepted = gtk_dialog_run(dialog) == GTK_RESPONSE_ACCEPT;
    gtk_spin_button_update(ui_get(ui, "port"));
    gtk_container_remove(GTK_CONTAINER(gtk_dialog_get_content_area(dialog)), ui_get(ui, "content"));
    gtk_widget_destroy(GTK_WIDGET(dialog));
    return accepted;
}

/* The player's name and the last host are kept from one time to the next. */
static bool run(GtkWindow *window, GtkBuilder *ui, const char *place, bool hosts, bool asks)
{
    g_autofree char *path = ui_state_path("meeting.ini");
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, NULL);
    if (place)
        g_key_file_set_string(keys, "last", "place", place);
    recall(ui, keys, "name");
    recall(ui, keys, "place");
    bool accepted = !asks || ask(window, ui, hosts);
    g_key_file_set_string(keys, "last", "name", gtk_entry_get_text(ui_get(ui, "name")));
    g_key_file_set_string(keys, "last", "place", gtk_entry_get_text(ui_get(ui, "place")));
    if (accepted)
        file_save_keys(path, keys);
    return accepted;
}

static void offer_address(GtkBuilder *ui, const char *address, const char *who)
{
    g_autofree char *label = g_strdup_printf("%s (%s)", who, address);
    gtk_combo_box_text_append(ui_get(ui, "address"), address, label);
}

static void offer_addresses(GtkBuilder *ui)
{
    struct ifaddrs *all = NULL;
    offer_address(ui, SERVER_LOOPBACK, _("Only this computer"));
    for (const struct ifaddrs *each = getifaddrs(&all) == 0 ? all : NULL; each;
         each = each->ifa_next) {
        char address[INET_ADDRSTRLEN];
        g_autofree char *who = g_strdup_printf(_("Computers on the network of %s"), each->ifa_name);
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
            inet_ntop(AF_INET, &((const struct sockaddr_in *)(void *)each->ifa_addr)->sin_addr,
                      address, sizeof address) &&
            !g_str_has_prefix(address, "127."))
            offer_address(ui, address, who);
    }
    g_clear_pointer(&all, freeifaddrs);
    offer_address(ui, "0.0.0.0", _("Any computer that can reach this one"));
    gtk_combo_box_set_active(ui_get(ui, "address"), 0);
}

bool dialog_host(GtkWindow *window, Meeting *meeting)
{
    g_autoptr(GtkBuilder) ui = gtk_builder_new_from_resource(UI_RESOURCES "/meeting.ui");
    offer_addresses(ui);
    ui_set_range(ui, "port", 0, G_MAXUINT16, 1, NET_PORT);
    gtk_entry_set_text(ui_get(ui, "code"), server_make_code().text);
    if (!run(window, ui, NULL, true, true))
        return false;
    *meeting = (Meeting){NULL, g_strdup(gtk_combo_box_get_active_id(ui_get(ui, "address"))),
                         text_of(ui, "code"), text_of(ui, "name"),
                         gtk_spin_button_get_value_as_int(ui_get(ui, "port"))};
    return true;
}

bool dialog_join(GtkWindow *window, const char *place, const char *code, bool asks,
                 Meeting *meeting)
{
    g_autoptr(GtkBuilder) ui = gtk_builder_new_from_resource(UI_RESOURCES "/meeting.ui");
    gtk_entry_set_text(ui_get(ui, "code"), code);
    if (!run(window, ui, place, false, asks))
        return false;
    *meeting = (Meeting){NULL, text_of(ui, "place"), text_of(ui, "code"), text_of(ui, "name"), 0};
    return true;
}
