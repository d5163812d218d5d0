// Runs the input as one request. Any exception but an `Error` is a fault.
#include "fuzzing.hpp"
#include "mobwise/requests/file_gate.hpp"
#include "mobwise/requests/operation.hpp"

using namespace mobwise;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view request(reinterpret_cast<const char*>(data), size);
    static const FileGate no_files;
    static Session session(std::size_t{64} << 20, &no_files);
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
