#include "shell/settings/settings_dialog.h"

#include <algorithm>

#include "shell/settings/backup_dialog.h"
#include "shell/settings/controls_dialog.h"
#include "ui/dialog.h"

namespace quartet {
namespace {

void draw_volume(Canvas& canvas, Rect place, int volume) {
  const int bar_pitch = place.width / full_volume;
  const Rect bars = place.middle({full_volume * bar_pitch - 2, 13});
  for (int bar = 0; bar < full_volume; ++bar) {
    const int height = 4 + bar;
    const Rect shape{bars.x + bar * bar_pitch, bars.bottom() - height, bar_pitch - 2, height};
    canvas.fill(shape, bar < volume ? ink::green[4] : ink::night[3]);
    if (bar < volume) canvas.fill(shape.strip(0, 1), ink::green[5]);
  }
}

MenuItem language_item(Context& context) {
  return {.label = Phrase("Language"),
          .icon = "globe",
          .adjust =
              [&context](int step) {
                const auto count = std::ssize(languages);
                const auto index =
                    std::ranges::find(languages, context.tr.language()) - languages.begin();
                context.set_language(languages[(index + step + count) % count]);
              },
          .draw_value = [](const Painter& painter,
                           Rect place) { painter.text(place, painter.tr.language().name); }};
}

MenuItem volume_item(Context& context, Phrase label, std::string_view icon,
                     int Settings::* volume) {
  return {.label = label,
          .icon = icon,
          .adjust =
              [&context, volume](int step) {
                Settings wanted = context.settings();
                wanted.*volume = std::clamp(wanted.*volume + step, 0, full_volume);
                context.set_volumes(wanted.music_volume, wanted.effects_volume);
              },
          .draw_value =
              [&context, volume](const Painter& painter, Rect place) {
                draw_volume(painter.canvas, place, context.settings().*volume);
                painter.describe(place, std::to_string(context.settings().*volume));
              }};
}

MenuItem fullscreen_item(Context& context) {
  return {.label = Phrase("Fullscreen"),
          .icon = "fullscreen",
          .adjust = [&context](int) { context.set_fullscreen(!context.host.fullscreen()); },
          .draw_value =
              [&context](const Painter& painter, Rect place) {
                draw_switch(painter, place, context.host.fullscreen());
              }};
}

MenuItem switch_item(Context& context, Phrase label, std::string_view icon, bool Settings::* on) {
  return {
      .label = label,
      .icon = icon,
      .adjust =
          [&context, on](int) {
            context.change_settings([&](Settings& settings) { settings.*on = !(settings.*on); });
          },
      .draw_value = [&context, on](
                        const Painter& painter,
                        Rect place) { draw_switch(painter, place, context.settings().*on); }};
}

MenuItem speed_item(Context& context) {
  constexpr int speed_step = 10;
  return {.label = Phrase("Game speed"),
          .icon = "clock",
          .adjust =
              [&context](int step) {
                context.change_settings([&](Settings& settings) {
                  settings.speed =
                      std::clamp(settings.speed + step * speed_step, least_game_speed, full_speed);
                });
                if (context.settings().speed < full_speed)
                  context.notices.post({context.tr(Phrase("Slowed runs are not ranked"))});
              },
          .draw_value =
              [&context](const Painter& painter, Rect place) {
                painter.text(place, painter.tr(Phrase("{0}%"), context.settings().speed));
              }};
}

std::unique_ptr<Screen> make_accessibility_dialog(Context& context) {
  return std::make_unique<Dialog>(
      context, Dialog::Layout{.title = Phrase("Accessibility"), .width = 320},
      std::vector{switch_item(context, Phrase("Screen shake"), "shake", &Settings::shake),
                  switch_item(context, Phrase("Flashing"), "bolt", &Settings::flashing),
                  switch_item(context, Phrase("High contrast"), "eye", &Settings::high_contrast),
                  switch_item(context, Phrase("Auto-fire"), "restart", &Settings::auto_fire),
                  speed_item(context)});
}

class SettingsDialog : public Dialog {
 public:
  explicit SettingsDialog(Context& context)
      : Dialog(context, {.title = Phrase("Settings"), .width = 320},
               {language_item(context),
                volume_item(context, Phrase("Music"), "music", &Settings::music_volume),
                volume_item(context, Phrase("Effects"), "speaker", &Settings::effects_volume),
                fullscreen_item(context),
                {Phrase("Accessibility"), "eye",
                 [&context] { return Go::open(make_accessibility_dialog(context)); }},
                {Phrase("Controls"), "gamepad",
                 [&context] { return Go::open(make_control_sets_dialog(context)); }},
                {Phrase("Back up, restore"), "save",
                 [&context] { return Go::open(make_backup_dialog(context)); }}}) {}
};

}  // namespace

MenuItem settings_item(Context& context) {
  return {Phrase("Settings"), "gear",
          [&context] { return Go::open(std::make_unique<SettingsDialog>(context)); }};
}

}  // namespace quartet
