#include "http/address.h"

#include "base/text.h"

#include <arpa/inet.h>

enum { ALL_BITS = 128, V4_BITS = 32, V4_OFFSET = 12, NETWORK_BYTES = 8, ITEM_TEXT = 64 };

static Address address_of_v4(struct in_addr v4) {
    Address address = {.s6_addr = {[10] = 0xFF, [11] = 0xFF}};
    memcpy(address.s6_addr + V4_OFFSET, &v4, sizeof v4);
    return address;
}

Address address_of_socket(const struct sockaddr *socket) {
    return socket->sa_family == AF_INET
               ? address_of_v4(((const struct sockaddr_in *)socket)->sin_addr)
               : ((const struct sockaddr_in6 *)socket)->sin6_addr;
}

void address_format(const Address *address, char text[ADDRESS_TEXT]) {
    bool is_v4 = IN6_IS_ADDR_V4MAPPED(address);
    inet_ntop(is_v4 ? AF_INET : AF_INET6, address->s6_addr + (is_v4 ? V4_OFFSET : 0), text,
              ADDRESS_TEXT);
}

static bool copy_item(char item[ITEM_TEXT], const char *text, size_t length) {
    if (length >= ITEM_TEXT) {
        return false;
    }
    memcpy(item, text, length);
    item[length] = '\0';
    return true;
}

/* May write to `host`. */
static bool parse_host(char *host, Address *address) {
    size_t length = strlen(host);
    if (host[0] == '[' && host[length - 1] == ']') {
        host[length - 1] = '\0';
        host++;
    }
    struct in_addr v4;
    if (inet_pton(AF_INET, host, &v4) == 1) {
        *address = address_of_v4(v4);
        return true;
    }
    return inet_pton(AF_INET6, host, address) == 1;
}

bool address_parse(const char *text, size_t length, Address *address) {
    char item[ITEM_TEXT];
    if (!copy_item(item, text, length)) {
        return false;
    }
    char *colon = strrchr(item, ':');
    int64_t port;
    if (colon && (colon == strchr(item, ':') || colon[-1] == ']') &&
        text_to_integer(colon + 1, 0, UINT16_MAX, &port)) {
        *colon = '\0';
    }
    return parse_host(item, address);
}

static bool parse_range(const char *text, size_t length, AddressRange *range) {
    char item[ITEM_TEXT];
    if (!copy_item(item, text, length)) {
        return false;
    }
    char *prefix = item;
    char *host = strsep(&prefix, "/");
    int64_t width = strchr(host, ':') ? ALL_BITS : V4_BITS;
    int64_t bits = width;
    if (prefix && !text_to_integer(prefix, 0, width, &bits)) {
        return false;
    }
    range->bits = (int)(ALL_BITS - width + bits);
    return parse_host(host, &range->first);
}

bool address_list_parse(const char *text, const char *flag, AddressList *list, Error *error) {
    static const char GAPS[] = ", \t\r\n";
    list->count = 0;
    while (text && *(text += strspn(text, GAPS))) {
        size_t length = strcspn(text, GAPS);
        if (list->count == MAX_RANGES) {
            return FAIL(error, ERROR_INVALID_REQUEST, "%s takes at most %d addresses and ranges",
                        flag, MAX_RANGES);
        }
        if (!parse_range(text, length, &list->ranges[list->count++])) {
            return FAIL(error, ERROR_INVALID_REQUEST,
                        "%s takes addresses and ranges, such as 127.0.0.1,10.0.0.0/8,fd00::/8, "
                        "not \"%.*s\"",
                        flag, (int)length, text);
        }
        text += length;
    }
    return true;
}

static bool range_has(const AddressRange *range, const Address *address) {
    size_t whole = range->bits / 8;
    int rest = range->bits % 8;
    return memcmp(range->first.s6_addr, address->s6_addr, whole) == 0 &&
           (rest == 0 ||
            (range->first.s6_addr[whole] ^ address->s6_addr[whole]) >> (8 - rest) == 0);
}

Address address_network(const Address *address) {
    static const AddressRange NAT64 = {{.s6_addr = {0, 0x64, 0xFF, 0x9B}}, ALL_BITS - V4_BITS};
    Address network = *address;
    if (!IN6_IS_ADDR_V4MAPPED(address) && !range_has(&NAT64, address)) {
        memset(network.s6_addr + NETWORK_BYTES, 0, sizeof network - NETWORK_BYTES);
    }
    return network;
}

bool address_list_has(const AddressList *list, const Address *address) {
    for (size_t i = 0; i < list->count; i++) {
        if (range_has(&list->ranges[i], address)) {
            return true;
        }
    }
    return false;
}
