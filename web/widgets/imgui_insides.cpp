#include "web/widgets/imgui_insides.h"

#include <imgui.h>
#include <imgui_internal.h>

namespace arcade::paint {
namespace {

struct SharedLists {
    SharedLists() {
        shared.FontAtlas = &fontAtlas();
        shared.InitialFlags = ImDrawListFlags_AntiAliasedLines | ImDrawListFlags_AntiAliasedFill |
                              ImDrawListFlags_AllowVtxOffset;
        ImFontAtlasAddDrawListSharedData(&fontAtlas(), &shared);
    }

    ImDrawListSharedData shared;
    ImDrawList page{&shared};
    ImDrawList overlay{&shared};
    int passes = 0;
};

SharedLists& sharedLists() {
    static SharedLists lists;
    return lists;
}

GlyphPainter glyphPainter = nullptr;

bool loadPaintedGlyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void*, ImWchar number,
                      ImFontGlyph* glyph, float*) {
    if (glyph == nullptr) return false;
    const std::optional<GlyphPicture> picture = glyphPainter(number, static_cast<int>(baked->Size));
    if (!picture) return false;
    if (picture->rgba.empty()) return true;
    glyph->PackId = ImFontAtlasPackAddRect(atlas, picture->width, picture->height);
    if (glyph->PackId == ImFontAtlasRectId_Invalid) return false;
    glyph->X0 = static_cast<float>(picture->left);
    glyph->Y0 = static_cast<float>(picture->top);
    glyph->X1 = static_cast<float>(picture->left + picture->width);
    glyph->Y1 = static_cast<float>(picture->top + picture->height);
    glyph->Visible = true;
    glyph->Colored = picture->coloured;
    ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, glyph,
                                       ImFontAtlasPackGetRect(atlas, glyph->PackId),
                                       reinterpret_cast<const unsigned char*>(picture->rgba.data()),
                                       ImTextureFormat_RGBA32, picture->width * 4);
    return true;
}

}  // namespace

ImFontAtlas& fontAtlas() {
    return *ImGui::GetIO().Fonts;
}

DrawLists drawLists() {
    return {sharedLists().page, sharedLists().overlay};
}

void resetDrawLists(Vec2 deviceSize) {
    SharedLists& lists = sharedLists();
    ImFontAtlasUpdateNewFrame(&fontAtlas(), ++lists.passes, true);
    ImFontAtlasUpdateDrawListsSharedData(&fontAtlas());
    lists.shared.ClipRectFullscreen = {0, 0, deviceSize.x, deviceSize.y};
    for (ImDrawList* list : {&lists.page, &lists.overlay}) {
        list->_ResetForNewFrame();
        list->PushTexture(fontAtlas().TexRef);
        list->PushClipRectFullScreen();
    }
}

ImFont* addPaintedFont(GlyphPainter painter) {
    glyphPainter = painter;
    static ImFontLoader loader;
    loader.Name = "painted";
    loader.FontBakedLoadGlyph = loadPaintedGlyph;
    loader.FontSrcContainsGlyph = [](ImFontAtlas*, ImFontConfig*, ImWchar) { return false; };
    ImFontConfig config;
    config.FontLoader = &loader;
    config.SizePixels = 16;
    return fontAtlas().AddFont(&config);
}

}  // namespace arcade::paint
