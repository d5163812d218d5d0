// Runs the input as one request. Any exception but an `Error` is a fault.
#include "fuzzing.hpp"
#include "mobwise/requests/operation.hpp"

using namespace mobwise;

namespace {

/// With no slash, and no escape that could spell one, every path that a request names is in the scratch folder.
bool may_leave_folder(std::string_view request) {
    for (std::size_t at = 0; at < request.size(); ++at) {
        const std::string_view next = request.substr(at + 1, 1);
        if (request[at] == '/' || (request[at] == '\\' && next != "n" && next != "\"")) {
            return true;
        }
    }
    return false;
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    [[maybe_unused]] static const bool entered = fuzzing::enter_scratch_folder();
    const std::string_view request(reinterpret_cast<const char*>(data), size);
    if (may_leave_folder(request)) {
        return -1;
    }
    static Session session(std::size_t{64} << 20);
    static Context context(session);
    // A request may rightly ask for hours of simulation.
    context.progress = [end = Session::Clock::now() + std::chrono::milliseconds(300)](double, double) {
        if (Session::Clock::now() > end) {
            fail("Out of time.");
        }
    };
    try {
        JsonWriter answer;
        parse_request(request, context).run(context, answer);
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
