#include "mobwise/requests/batch.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/requests/operation.hpp"

#include <deque>
#include <thread>
#include <utility>

namespace mobwise {
namespace {

constexpr std::size_t read_bytes = 256 << 10;
/// Enough to outweigh a lock and a write, and few enough to keep the threads level.
constexpr std::size_t most_lines_in_job = 32;
/// A job pauses after this much, so that large or slow answers are written as they come.
constexpr std::size_t job_output_bytes = 64 << 10;
constexpr std::chrono::milliseconds job_time{20};
/// How far reading, and answering, may run ahead of the oldest request that is not yet answered.
constexpr std::size_t most_input_ahead = 4 << 20;
constexpr std::size_t most_output_ahead = 16 << 20;

/// Whole lines, as they arrived together.
struct Arrival {
    std::string text;
    Session::Clock::time_point time;
};

/// Cuts the input at line ends. Of a line that is too long it keeps just enough to show that.
class LineReader {
public:
    explicit LineReader(const BatchHost& host) : host_(host), buffer_(read_bytes, '\0') {}

    /// Null at the end of the input.
    std::shared_ptr<const Arrival> next() {
        while (!ended_) {
            const std::string_view got(buffer_.data(), host_.read(buffer_));
            ended_ = got.empty();
            const std::size_t whole = got.rfind('\n') + 1;
            if (whole > 0 || ended_) {
                auto arrival = std::make_shared<Arrival>(
                    Arrival{std::move(partial_.append(got.substr(0, whole))), Session::Clock::now()});
                partial_ = got.substr(whole);
                return arrival;
            }
            if (partial_.size() <= limits::request_bytes) {
                partial_ += got;
            }
        }
        return nullptr;
    }

private:
    const BatchHost& host_;
    std::string buffer_;
    std::string partial_;
    bool ended_ = false;
};

std::vector<std::string_view> requests_in(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        if (line.starts_with('{') || line.size() > limits::request_bytes || !trimmed(without_bom(line)).empty()) {
            lines.push_back(line);
        }
    }
    return lines;
}

/// A run of lines that one thread answers.
struct Job {
    enum class State : std::uint8_t {
        waiting,
        put_off, ///< its next line needs a file that another thread is loading
        running,
        done,
    };

    std::shared_ptr<const Arrival> arrival;
    std::vector<std::string_view> lines;
    std::size_t input_bytes = 0;
    std::size_t answered = 0;
    bool failed = false;
    State state = State::waiting;
    JsonWriter answers;

    State advance(Context& context) {
        context.asker.asked_at = arrival->time;
        const std::size_t enough = answers.size() + job_output_bytes;
        const auto pause_at = Session::Clock::now() + job_time;
        for (; answered < lines.size(); ++answered) {
            if (answers.size() > enough || Session::Clock::now() > pause_at) {
                return State::waiting;
            }
            const std::size_t mark = answers.size();
            try {
                failed = !answer_request(lines[answered], context, answers) || failed;
            } catch (Session::Busy) {
                answers.rewind(mark);
                return State::put_off;
            }
            answers.end_line();
        }
        return State::done;
    }
};

class Batch {
public:
    Batch(Session& session, const BatchHost& host, unsigned threads)
        : session_(session), host_(host), threads_(threads) {}

    bool run() {
        stop_on_exception([&] { read_all(); });
        {
            const std::scoped_lock lock(mutex_);
            input_ended_ = true;
        }
        work_offered_.notify_all();
        workers_.clear();
        if (stopped_by_) {
            std::rethrow_exception(stopped_by_);
        }
        return !failed_;
    }

private:
    using Lock = std::unique_lock<std::mutex>;

    template <typename Work>
    void stop_on_exception(Work&& work) {
        try {
            work();
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            stopped_by_ = stopped_by_ ? stopped_by_ : std::current_exception();
            work_offered_.notify_all();
            room_made_.notify_all();
        }
    }

    void read_all() {
        LineReader reader(host_);
        std::optional<Context> context;
        while (const auto arrival = reader.next()) {
            const std::vector<std::string_view> lines = requests_in(arrival->text);
            Lock lock(mutex_);
            // A lone request is answered here: waking another thread takes longer than most searches.
            const bool answers_here = threads_ == 1 || (jobs_.empty() && !is_writing_ && lines.size() == 1);
            add_jobs(arrival, lines);
            if (answers_here) {
                if (!context) {
                    host_.prepare_thread();
                    context.emplace(session_).threads = threads_;
                }
                while (Job* job = next_job()) {
                    work_on(*job, *context, lock);
                }
            } else {
                wake_workers();
            }
            room_made_.wait(lock, [&] { return input_ahead_ < most_input_ahead || stopped_by_; });
            if (stopped_by_) {
                return;
            }
        }
    }

    void add_jobs(const std::shared_ptr<const Arrival>& arrival, std::span<const std::string_view> lines) {
        const std::size_t each = std::clamp<std::size_t>(lines.size() / (4 * threads_), 1, most_lines_in_job);
        while (!lines.empty()) {
            const auto some = lines.first(std::min(each, lines.size()));
            lines = lines.subspan(some.size());
            // The last job answers for the text that they all hold.
            const std::size_t bytes = sizeof(Job) + (lines.empty() ? arrival->text.size() : 0);
            jobs_.push_back({arrival, {some.begin(), some.end()}, bytes});
            input_ahead_ += bytes;
        }
    }

    void wake_workers() {
        while (workers_.size() < std::min<std::size_t>(threads_, jobs_.size())) {
            workers_.emplace_back([this] { stop_on_exception([&] { work(); }); });
        }
        work_offered_.notify_all();
    }

    void work() {
        host_.prepare_thread();
        Context context(session_);
        Lock lock(mutex_);
        while (!stopped_by_ && !(input_ended_ && jobs_.empty())) {
            if (Job* job = next_job()) {
                work_on(*job, context, lock);
            } else {
                work_offered_.wait(lock);
            }
        }
    }

    /// The oldest job that can go on at once; failing that, the oldest that has to wait for a file.
    Job* next_job() {
        Job* put_off = nullptr;
        for (Job& job : jobs_) {
            if (stopped_by_ || (output_ahead_ > most_output_ahead && &job != &jobs_.front())) {
                break;
            }
            const bool is_next = &job == &jobs_.front() && !is_writing_;
            if (job.state == Job::State::waiting || (job.state == Job::State::put_off && is_next)) {
                return &job;
            }
            if (job.state == Job::State::put_off && put_off == nullptr) {
                put_off = &job;
            }
        }
        return put_off;
    }

    void work_on(Job& job, Context& context, Lock& lock) {
        context.asker.waits = job.state == Job::State::put_off || threads_ == 1;
        job.state = Job::State::running;
        const std::size_t before = job.answers.size();
        lock.unlock();
        const Job::State state = job.advance(context);
        lock.lock();
        job.state = state;
        output_ahead_ += job.answers.size() - before;
        write_ready_answers(lock);
        work_offered_.notify_all();
    }

    void write_ready_answers(Lock& lock) {
        while (!is_writing_ && !jobs_.empty() && jobs_.front().state != Job::State::running &&
               jobs_.front().answers.size() > 0) {
            Job& job = jobs_.front();
            const JsonWriter answers = std::exchange(job.answers, {});
            if (job.state == Job::State::done) {
                failed_ = failed_ || job.failed;
                input_ahead_ -= job.input_bytes;
                jobs_.pop_front();
                room_made_.notify_one();
            }
            is_writing_ = true;
            lock.unlock();
            host_.write(answers.text());
            lock.lock();
            is_writing_ = false;
            output_ahead_ -= answers.size();
        }
    }

    Session& session_;
    const BatchHost& host_;
    unsigned threads_;

    std::mutex mutex_;
    std::condition_variable work_offered_;
    std::condition_variable room_made_;
    std::deque<Job> jobs_;
    std::size_t input_ahead_ = 0;
    std::size_t output_ahead_ = 0;
    bool is_writing_ = false;
    bool input_ended_ = false;
    bool failed_ = false;
    std::exception_ptr stopped_by_;
    std::vector<std::jthread> workers_;
};

} // namespace

bool run_batch(Session& session, const BatchHost& host, unsigned threads) {
    return Batch(session, host, std::max(threads, 1U)).run();
}

} // namespace mobwise
