#include "transport/http_client.hpp"

#include "transport/connector.hpp"
#include "transport/transport.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>

namespace linefall {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::system::error_code;

/// Each step is asynchronous, only so that it can time out.
class Caller {
public:
  Caller(const Address& server, Millis patience)
      : server_{server}, deadline_{std::chrono::steady_clock::now() + patience} {}

  std::optional<Problem> connect() {
    error_code error;
    const auto endpoints = asio::ip::tcp::resolver{context_}.resolve(
        server_.host, std::to_string(server_.port), error);
    if (error) {
      return Problem{"the host name is not known"};
    }
    std::make_shared<Connector>(context_.get_executor(),
                                Connector::Endpoints{endpoints.begin(), endpoints.end()},
                                [this](error_code error, TcpSocket socket) {
                                  transport_.next_layer() = std::move(socket);
                                  Done{problem_}(error, 0);
                                })
        ->start();
    if (auto problem = wait(); problem || !server_.secure) {
      return problem;
    }
    transport_.start_tls(server_.host, [this](const auto& problem) { problem_ = problem; });
    return wait();
  }

  Result<HttpAnswer> exchange(const HttpCall& call) {
    request_.method_string(call.method);
    request_.target(call.target);
    request_.set(http::field::host, authority_of(server_));
    request_.set(http::field::user_agent, "Linefall/" LINEFALL_VERSION);
    if (!call.bearer.empty()) {
      request_.set(http::field::authorization, "Bearer " + percent_encoded(call.bearer));
    }
    if (!call.json.empty()) {
      request_.set(http::field::content_type, "application/json");
      request_.body() = call.json;
    }
    request_.prepare_payload();
    http::async_write(transport_, request_, Done{problem_});
    if (!wait()) {
      http::async_read(transport_, buffer_, response_, Done{problem_});
      (void)wait();
    }
    return problem_ ? Result<HttpAnswer>{*problem_}
                    : HttpAnswer{response_.result_int(), response_.body()};
  }

private:
  struct Done {
    std::optional<Problem>& problem;
    void operator()(error_code error, const auto&) const {
      problem = error ? std::optional{Problem{error.message()}} : std::nullopt;
    }
  };

  std::optional<Problem> wait() {
    problem_ = Problem{"it does not answer"};
    context_.restart();
    context_.run_until(deadline_);
    return problem_;
  }

  const Address& server_;
  std::chrono::steady_clock::time_point deadline_;
  std::optional<Problem> problem_;
  boost::beast::flat_buffer buffer_;
  http::request<http::string_body> request_;
  http::response<http::string_body> response_;
  asio::io_context context_{1};
  Transport transport_{TcpSocket{context_.get_executor()}};
};

} // namespace

Result<HttpAnswer> call_http(const Address& server, const HttpCall& call) {
  Caller caller{server, call.patience};
  const auto problem = caller.connect();
  if (const auto fallback = problem ? fallback_of(server) : std::nullopt) {
    auto second = call_http(*fallback, call);
    return second ? second
                  : Problem{problem->why + ", and at port " + std::to_string(fallback->port) + " " +
                            second.why()};
  }
  return problem ? *problem : caller.exchange(call);
}

} // namespace linefall
