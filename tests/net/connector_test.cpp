#include "support/process.hpp"
#include "transport/connector.hpp"

#include <gtest/gtest.h>

namespace linefall::test {
namespace {

using boost::asio::ip::tcp;

class Connecting : public testing::Test {
protected:
  /// The port that answered; 0 if none did.
  int connect(const Connector::Endpoints& endpoints) {
    int port = -1;
    std::make_shared<Connector>(context.get_executor(), endpoints,
                                [&](boost::system::error_code error, const TcpSocket& socket) {
                                  port = error ? 0 : socket.remote_endpoint().port();
                                })
        ->start();
    context.restart();
    context.run_for(patience);
    return port;
  }

  tcp::acceptor bound() {
    tcp::acceptor acceptor{context, tcp::v4()};
    acceptor.bind({boost::asio::ip::address_v4::loopback(), 0});
    return acceptor;
  }

  boost::asio::io_context context;
};

TEST_F(Connecting, ASilentOrRefusingAddressIsPassedOver) {
  // A port whose queue is full answers nothing.
  tcp::acceptor silent = bound();
  silent.listen(0);
  tcp::socket filler{context};
  filler.connect(silent.local_endpoint());
  const tcp::acceptor refusing = bound();
  tcp::acceptor live = bound();
  live.listen();
  EXPECT_EQ(connect({silent.local_endpoint(), refusing.local_endpoint(), live.local_endpoint()}),
            live.local_endpoint().port());
  EXPECT_EQ(connect({refusing.local_endpoint(), refusing.local_endpoint()}), 0);
}

} // namespace
} // namespace linefall::test
