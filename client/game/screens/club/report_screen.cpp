// Reporting a name, a line of chat or a replay to the server's moderators.
#include "game/screens/club/rows.hpp"
#include "game/screens/screens.hpp"

namespace linefall::game {
namespace {

class ReportScreen final : public Screen {
public:
  explicit ReportScreen(pb::Report report) : Screen{Scope::server}, report_{std::move(report)} {}

  std::string_view name() const override { return translatable("Report"); }

  void draw(Context& context, Ui& ui) override {
    const Page page{ui, tr(name()), ""};
    List list{ui, "report", page.body};
    list.note(report_.match_id() != 0  ? tr("The replay of match {}", report_.match_id())
              : report_.chat().empty() ? tr("The name {}", report_.name())
                                       : tr("{} said: {}", report_.name(), report_.chat()),
              theme::text);
    list.note(tr("Only this server's moderators see a report, with your name."));
    if (field_with_button(ui, list.row(), *report_.mutable_reason(),
                          {"", tr("What is wrong with it?"), reason_limit}, tr("Send"), "",
                          Emphasis::primary)) {
      pb::ClubRequest request;
      *request.mutable_report() = report_;
      context.connection->command(request);
      context.screens.pop();
    }
  }

private:
  pb::Report report_;
};

} // namespace

ScreenPointer report_screen(pb::Report report) {
  return std::make_unique<ReportScreen>(std::move(report));
}

} // namespace linefall::game
