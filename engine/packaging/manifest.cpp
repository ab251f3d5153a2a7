#include "packaging/manifest.h"

#include "packaging/markup.h"

namespace arcade::packaging {
namespace {

struct ManifestDialect {
    std::string packagingNamespace;
    std::string adlNamespace;
    std::string schemaVersion;
    std::string typeAttribute;
};

ManifestDialect manifestDialect(Format format) {
    if (format == Format::Scorm12) {
        return {"http://www.imsproject.org/xsd/imscp_rootv1p1p2", "http://www.adlnet.org/xsd/adlcp_rootv1p2",
                "1.2", "scormtype"};
    }
    return {"http://www.imsglobal.org/xsd/imscp_v1p1", "http://www.adlnet.org/xsd/adlcp_v1p3",
            "2004 4th Edition", "scormType"};
}

}  // namespace

// The identifiers must never change: an LMS may drop students' records when a replaced package has new ones.
// There is no mastery score, because Moodle would use it to fail a student who leaves half-way.
std::string scormManifest(Format format, std::string_view title, const Files& files) {
    const ManifestDialect dialect = manifestDialect(format);
    const std::string titleElement = "<title>" + escapeMarkup(title) + "</title>";
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    xml += "<manifest identifier=\"glass-arcade\" version=\"1\"\n";
    xml += "    xmlns=\"" + dialect.packagingNamespace + "\"\n";
    xml += "    xmlns:adlcp=\"" + dialect.adlNamespace + "\">\n";
    xml += "  <metadata>\n    <schema>ADL SCORM</schema>\n";
    xml += "    <schemaversion>" + dialect.schemaVersion + "</schemaversion>\n  </metadata>\n";
    xml += "  <organizations default=\"course\">\n    <organization identifier=\"course\">\n";
    xml += "      " + titleElement + "\n";
    xml += "      <item identifier=\"arcade\" identifierref=\"page\">" + titleElement + "</item>\n";
    xml += "    </organization>\n  </organizations>\n  <resources>\n";
    xml += "    <resource identifier=\"page\" type=\"webcontent\" adlcp:" + dialect.typeAttribute;
    xml += "=\"sco\" href=\"index.html\">\n";
    for (const auto& [name, text] : files) xml += "      <file href=\"" + escapeMarkup(name) + "\"/>\n";
    return xml + "    </resource>\n  </resources>\n</manifest>\n";
}

}  // namespace arcade::packaging
