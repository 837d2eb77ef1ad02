// bare_server PORT: libmicrohttpd alone, answering every request with a constant.
#include <arpa/inet.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <unistd.h>

static enum MHD_Result answer(void *response, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *data,
                              size_t *size, void **begun) {
    (void)path, (void)method, (void)version, (void)data;
    if (*begun && *size == 0)
        return MHD_queue_response(connection, MHD_HTTP_OK, response);
    *begun = connection;
    *size = 0;
    return MHD_YES;
}

int main(int argc, char **argv) {
    static char reply[] = "{\"status\":\"ok\"}\n";
    if (argc != 2)
        return 2;
    struct MHD_Response *response =
        MHD_create_response_from_buffer(sizeof reply - 1, reply, MHD_RESPMEM_PERSISTENT);
    MHD_add_response_header(response, "Content-Type", "application/json");
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)strtol(argv[1], NULL, 10)),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    if (!MHD_start_daemon(MHD_USE_EPOLL_INTERNAL_THREAD, 0, NULL, NULL, answer, response,
                          MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_END))
        return 1;
    return pause();
}
