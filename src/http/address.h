/* IP addresses, and lists of their ranges. All are plain values, so safe from any thread. */
#ifndef HTTP_ADDRESS_H
#define HTTP_ADDRESS_H

#include "base/error.h"

#include <netinet/in.h>
#include <stddef.h>

enum { ADDRESS_TEXT = INET6_ADDRSTRLEN, MAX_RANGES = 256 };

/* IPv4 is held as ::ffff:a.b.c.d, so that both of its spellings are one address. */
typedef struct in6_addr Address;

typedef struct {
    Address first;
    int bits;
} AddressRange;

typedef struct {
    size_t count;
    AddressRange ranges[MAX_RANGES];
} AddressList;

Address address_of_socket(const struct sockaddr *socket);
/* As proxies write one: bare or in brackets, and with or without a port. */
bool address_parse(const char *text, size_t length, Address *address);
void address_format(const Address *address, char text[ADDRESS_TEXT]);
/* What one subscriber has: an IPv4 address, or an IPv6 /64, whose first address this gives. */
Address address_network(const Address *address);

/* Reads addresses and CIDR ranges with commas between. NULL is an empty list. */
bool address_list_parse(const char *text, const char *flag, AddressList *list, Error *error);
bool address_list_has(const AddressList *list, const Address *address);

#endif
