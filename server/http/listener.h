// The listening socket.
#pragma once

enum { URL_BYTES = 128 };

// Gives the socket and where it can be reached, or complains and gives -1.
int open_listener(const char *host, int port, char url[URL_BYTES]);

// Raises the limit on open files as needed, and says how many connections it allows beside so many
// more files.
int allow_connections(int wanted, int more_files);
