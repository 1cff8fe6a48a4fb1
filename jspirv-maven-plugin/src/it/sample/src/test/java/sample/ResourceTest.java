package sample;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jspirv.api.ModuleInfo;
import dev.jspirv.api.Source;
import dev.jspirv.api.Translator;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResourceTest {
  @Test
  void theModuleIsAResourceAndHasTheConfiguredExtension() throws IOException {
    try (InputStream in = getClass().getResourceAsStream("/kernels/identity.spv")) {
      Source module = Source.of("identity.spv", in.readAllBytes());
      ModuleInfo info = Translator.withDefaults().describe(module).orElseThrow();
      assertEquals(List.of("SPV_KHR_linkonce_odr"), info.report().extensions());
    }
  }
}
