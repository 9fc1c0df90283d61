#include "hosts/sdl/window.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <string_view>
#include <utility>
#include <vector>

#include "gfx/viewport.h"

namespace quartet {
namespace {

// With no GPU, OpenGL is emulated, at five times the processor time and memory of plain copying.
// Merely asking the driver would load the emulator, so this looks for the device instead.
bool lacks_gpu() {
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return false;
  if (std::string_view(SDL_GetPlatform()) != "Linux") return false;
  return std::ranges::none_of(std::array{"/dev/dri/renderD128", "/dev/nvidia0", "/dev/dxg"},
                              [](const char* device) {
                                std::error_code ignored;
                                return std::filesystem::exists(device, ignored);
                              });
}

// Twice the canvas, or on a large desktop the largest multiple that takes up to 3/4 of it. On a
// small desktop the window is smaller, to leave room for its frame and title bar.
Size comfortable_size(Size canvas) {
  SDL_Rect desktop{};
  if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) return canvas * 2;
  constexpr Size frame{16, 48};
  const int multiple =
      std::min(desktop.w * 3 / 4 / canvas.width, desktop.h * 3 / 4 / canvas.height);
  const Size wanted = canvas * std::max(2, multiple);
  return {std::min(wanted.width, desktop.w - frame.width),
          std::min(wanted.height, desktop.h - frame.height)};
}

}  // namespace

Result<Window> Window::open(Size canvas, std::optional<Size> size) {
  if (lacks_gpu()) {
    // As hints these give way to the environment variables of the same names.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
  }
  const auto [width, height] = size.value_or(comfortable_size(canvas));
  Window made;

  made.window_.reset(
      SDL_CreateWindow("Quartet", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                       SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  if (made.window_ && lacks_gpu()) made.presenter_ = make_software_presenter(made.window_.get());
  if (made.window_ && !made.presenter_) made.presenter_ = make_gpu_presenter(made.window_.get());
  if (!made.presenter_) return fail("cannot open a window: {}", SDL_GetError());
  return made;
}

void Window::resize(Size size) {
  SDL_Rect desktop{};
  if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) return;
  const auto fitted = [](int side, int room) {
    constexpr int least_side = 160;  // A smaller window is hard to find, and to take hold of.
    return std::min(std::max(side, least_side), room);
  };
  // A fullscreen window cannot be resized, and would later go back to its old size.
  const bool was_fullscreen = fullscreen();
  set_fullscreen(false);
  SDL_SetWindowSize(window_.get(), fitted(size.width, desktop.w), fitted(size.height, desktop.h));
  SDL_SetWindowPosition(window_.get(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
  set_fullscreen(was_fullscreen);
}

std::optional<Size> Window::windowed_size() const {
  if (fullscreen() || is_hidden()) return std::nullopt;
  Size size;
  SDL_GetWindowSize(window_.get(), &size.width, &size.height);
  return size;
}

void Window::set_icon(const Canvas& icon) {
  std::vector<Color> pixels(icon.pixels().begin(), icon.pixels().end());
  const auto [width, height] = icon.size();
  const SdlPointer<SDL_Surface> surface(SDL_CreateRGBSurfaceWithFormatFrom(
      pixels.data(), width, height, 32, width * 4, SDL_PIXELFORMAT_ARGB8888));
  SDL_SetWindowIcon(window_.get(), surface.get());
}

void Window::present(const Canvas& canvas, const Viewport& viewport, bool afresh) {
  if (!std::exchange(shown_, true)) SDL_ShowWindow(window_.get());
  presenter_->present(canvas, viewport, afresh);
}

bool Window::is_hidden() const {
  return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
}

std::chrono::microseconds Window::display_period() const {
  constexpr int usual_refresh_rate = 60;  // Hz. SDL gives 0 where it does not know.
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return std::chrono::microseconds(
      1'000'000 / (mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_rate));
}

Point Window::to_pixels(Point pointer) const {
  Size points;
  SDL_GetWindowSize(window_.get(), &points.width, &points.height);
  const Size pixels = pixel_size();
  return {pointer.x * pixels.width / std::max(1, points.width),
          pointer.y * pixels.height / std::max(1, points.height)};
}

bool Window::fullscreen() const {
  return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Window::set_fullscreen(bool fullscreen) {
  SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

}  // namespace quartet
