// Takes the server's place in a build that was made without Node.js or libmicrohttpd.
#include "mobwise/core/error.hpp"
#include "viewer.hpp"

void mobwise::viewer::serve(const Settings& /*settings*/) {
    fail("This build has no viewer page. Run `make` in a checkout, which needs Node.js 18 or later and libmicrohttpd "
         "and installs them on Debian, and then `build/mobwise view`.");
}
